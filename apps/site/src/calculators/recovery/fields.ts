import { MAREN } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { exampleFields } from '../form/creature.ts';
import { LOG_FIELDS, rowFields } from '../form/log.ts';
import { listPattern, type List } from '../form/reading.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const CARE: List = { key: 'care', noun: 'healing', fields: LOG_FIELDS, least: 0, most: 50 };

export const PATIENT = ['name', 'hitDice', 'hp', 'con', 'size'] as const;

export const RECOVERY: FormShape = {
  example: {
    ...DEFAULT_RULES,
    ...exampleFields('creature', MAREN, PATIENT),
    'lost.stamina': '30',
    'lost.wounds': '18',
    'lost.con': '',
    magic: '3',
    care: '1',
    ...rowFields('care.1', { event: 'heal', amount: 12, dice: '2d8+3' }),
  },
  more: new RegExp(listPattern(CARE)),
};
