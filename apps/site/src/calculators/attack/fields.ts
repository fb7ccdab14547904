import { MAREN, OGRE, TAM } from '../examples.ts';
import type { FormShape } from '../form/address.ts';
import { exampleFields } from '../form/creature.ts';
import { LOG_FIELDS, LOSSES, rowFields } from '../form/log.ts';
import { listPattern, type List } from '../form/reading.ts';
import { DEFAULT_RULES } from '../form/rules.ts';

export const MODES = { attack: 'One attack', series: 'A series of hits' };

export const HITS: List = { key: 'hit', noun: 'row', fields: [...LOG_FIELDS, 'elsewhere'], least: 0, most: 100 };

export const DEFENDER = ['name', 'hitDice', 'hp', 'con', 'dr', 'ac', 'touch', 'flatFooted'] as const;
export const BYSTANDER = ['name', 'hitDice', 'hp', 'con', 'ac'] as const;

export const ATTACK: FormShape = {
  example: {
    ...DEFAULT_RULES,
    mode: 'attack',
    ...exampleFields('creature', MAREN, DEFENDER),
    ...Object.fromEntries(LOSSES.map((key) => [key, ''])),
    attack: OGRE.attack ?? '',
    swing: '1',
    'flat-footed': '',
    'coup-de-grace': '',
    block: '',
    bystander: '',
    ...exampleFields('bystander', TAM, BYSTANDER),
    seed: '1',
    'roll.attack': '20',
    'roll.confirm': '12',
    hit: '4',
    step: '',
    ...rowFields('hit.1', { amount: 13, dice: '2d6+6' }),
    ...rowFields('hit.2', { amount: 24, dice: '1d8+4', details: 'crit x3' }),
    ...rowFields('hit.3', { event: 'heal', amount: 9 }),
    ...rowFields('hit.4', { amount: 16, dice: '6d6', details: 'fire, area' }),
  },
  about: { swing: ['attack'] },
  more: new RegExp(`^roll\\.[a-z-]+$|${listPattern(HITS)}`),
};
