import type { SheetFunction } from '../declaration.ts';
import { ATTACK_FUNCTIONS } from './attacks.ts';
import { CAMPAIGN_FUNCTIONS } from './campaign.ts';
import { WOUNDS_CONVERT } from './convert.ts';
import { DICE_FUNCTIONS } from './dice.ts';
import { ODDS_FUNCTIONS } from './odds.ts';
import { SIMULATION_FUNCTIONS } from './simulation.ts';
import { ARMOR_FUNCTIONS } from './wounds-and-armor.ts';
import { VIGOR_FUNCTIONS } from './wounds-and-vigor.ts';

/** Every spreadsheet function, in the order of the reference. */
export const SHEET_FUNCTIONS: readonly SheetFunction[] = [
  ...CAMPAIGN_FUNCTIONS,
  WOUNDS_CONVERT,
  ...VIGOR_FUNCTIONS,
  ...ARMOR_FUNCTIONS,
  ...ATTACK_FUNCTIONS,
  ...ODDS_FUNCTIONS,
  ...SIMULATION_FUNCTIONS,
  ...DICE_FUNCTIONS,
];
