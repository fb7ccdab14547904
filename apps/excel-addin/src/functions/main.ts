import { SHEET_CALLS } from '@woundbook/engine/sheet';
import { bind } from './bind.ts';

// These are for the pane.
export * from '@woundbook/engine';
export * from '@woundbook/engine/sheet';
// It has no use for the functions' help or the rules' text, and this leaves them out.
export const listRules = undefined;
export const describeTraits = undefined;
export const SHEET_FUNCTIONS = undefined;

// Office.js brings this, and may not have loaded.
if (typeof CustomFunctions !== 'undefined')
  for (const declared of SHEET_CALLS) CustomFunctions.associate(declared.id, bind(declared));
