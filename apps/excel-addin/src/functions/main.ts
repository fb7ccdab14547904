import * as engine from '@woundbook/engine';
import * as sheet from '@woundbook/engine/sheet';
import { bind } from './bind.ts';

for (const declared of sheet.SHEET_FUNCTIONS) CustomFunctions.associate(declared.id, bind(declared));

// The pane runs in the same page, and is built to import the engine from here, so that Excel loads it once.
Object.assign(globalThis, { woundbookModules: { '@woundbook/engine': engine, '@woundbook/engine/sheet': sheet } });
