import type { Helps, SheetFunction } from '../declaration.ts';
import { SHEET_CALLS } from '../functions/index.ts';
import { ATTACK_HELP } from './attacks.ts';
import { CAMPAIGN_HELP } from './campaign.ts';
import { CONVERT_HELP } from './convert.ts';
import { DICE_HELP } from './dice.ts';
import { ODDS_HELP } from './odds.ts';
import { SIMULATION_HELP } from './simulation.ts';
import { ARMOR_HELP } from './wounds-and-armor.ts';
import { VIGOR_HELP } from './wounds-and-vigor.ts';

const HELP: Helps = {
  ...CAMPAIGN_HELP,
  ...CONVERT_HELP,
  ...VIGOR_HELP,
  ...ARMOR_HELP,
  ...ATTACK_HELP,
  ...ODDS_HELP,
  ...SIMULATION_HELP,
  ...DICE_HELP,
};

/** Every spreadsheet function, in the order of the reference. */
export const SHEET_FUNCTIONS: readonly SheetFunction[] = SHEET_CALLS.map((it) => ({ ...it, ...HELP[it.id]! }));
