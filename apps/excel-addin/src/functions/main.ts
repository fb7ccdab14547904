import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { bind } from './bind.ts';

// These are for the pane.
export * from '@woundbook/engine';
export * from '@woundbook/engine/sheet';

// Office.js brings this, and may not have loaded.
if (typeof CustomFunctions !== 'undefined')
  for (const declared of SHEET_FUNCTIONS) CustomFunctions.associate(declared.id, bind(declared));
