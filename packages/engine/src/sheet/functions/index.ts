import type { SheetCall } from '../declaration.ts';
import { ATTACK_FUNCTIONS } from './attacks.ts';
import { CAMPAIGN_FUNCTIONS } from './campaign.ts';
import { WOUNDS_CONVERT } from './convert.ts';
import { DICE_FUNCTIONS } from './dice.ts';
import { ODDS_FUNCTIONS } from './odds.ts';
import { SIMULATION_FUNCTIONS } from './simulation.ts';
import { ARMOR_FUNCTIONS } from './wounds-and-armor.ts';
import { VIGOR_FUNCTIONS } from './wounds-and-vigor.ts';

/** Every spreadsheet function without its help, for a script that only runs them. */
export const SHEET_CALLS: readonly SheetCall[] = [
  ...CAMPAIGN_FUNCTIONS,
  WOUNDS_CONVERT,
  ...VIGOR_FUNCTIONS,
  ...ARMOR_FUNCTIONS,
  ...ATTACK_FUNCTIONS,
  ...ODDS_FUNCTIONS,
  ...SIMULATION_FUNCTIONS,
  ...DICE_FUNCTIONS,
];
