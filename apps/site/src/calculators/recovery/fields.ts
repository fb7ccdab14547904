import { MAREN } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { creatureFields } from '../form/creature.ts';
import { LOG_FIELDS, rowFields } from '../form/log.ts';
import { listPattern, type List } from '../form/reading.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const CARE: List = { key: 'care', noun: 'healing', fields: LOG_FIELDS, least: 0, most: 50 };

export const RECOVERY: FormShape = {
  example: {
    ...DEFAULT_RULES,
    ...creatureFields('creature', MAREN),
    'lost.stamina': '30',
    'lost.wounds': '18',
    'lost.con': '',
    magic: '3',
    care: '1',
    ...rowFields('care.1', { event: 'heal', amount: 12, dice: '2d8+3' }),
  },
  more: new RegExp(listPattern(CARE)),
};
