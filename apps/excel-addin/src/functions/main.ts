import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { bind } from './bind.ts';

for (const declared of SHEET_FUNCTIONS) CustomFunctions.associate(declared.id, bind(declared));
