import { MAREN } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { exampleFields } from '../form/creature.ts';
import { listPattern, type List } from '../form/reading.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const DICE_LIST: List = { key: 'dice', noun: 'dice', fields: ['notation'], least: 1, most: 4 };

export const VIEWS = { exactly: 'Each total', 'at-least': 'At least' };

export const VICTIM = ['name', 'hitDice', 'hp', 'con', 'dr'] as const;

export const DICE: FormShape = {
  example: {
    ...DEFAULT_RULES,
    dice: '2',
    'dice.1.notation': '2d6+6',
    'dice.2.notation': '1d12+6',
    total: '15',
    view: 'exactly',
    seed: '1',
    multiplier: '2',
    ...exampleFields('creature', MAREN, VICTIM),
  },
  more: new RegExp(listPattern(DICE_LIST)),
};
