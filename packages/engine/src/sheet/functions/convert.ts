import { convert } from '../../api/convert.ts';
import type { Value } from '../../input/cell.ts';
import { attempt, unwrap } from '../../input/refusal.ts';
import { readRuleSet } from '../../rules/rule-sets.ts';
import { required, RULES, RULINGS, singleCell, toRange } from '../arguments.ts';
import type { QuickFunction } from '../declaration.ts';

const BLOCK = [
  ['Marsh Brute CR 5'],
  ['CE Large humanoid (giant)'],
  ['Init +2'],
  ['AC 16, touch 11, flat-footed 14'],
  ['hp 63 (6d8+36); regeneration 5 (acid or fire)'],
  ['Fort +11, Ref +4, Will +3'],
  ['Melee bite +8 (1d8+5), 2 claws +8 (1d6+5)'],
  ['Special Attacks rend (2 claws, 1d6+7), rock throwing'],
  ['Str 21, Dex 14, Con 23, Int 6, Wis 9, Cha 6'],
];

const CONVERTED: Record<string, Value> = {
  Name: 'Marsh Brute',
  'Max Vigor': 27,
  'Max Wounds': 46,
  HP: 63,
  'Damage To Wound': 50,
  'Damage To Kill': 73,
  Problems: '',
  Notes: '',
  Size: 'Large',
  Type: 'humanoid (giant)',
  Race: '',
  Class: '',
  Level: '',
  'Hit Dice': '6d8+36',
  Str: 21,
  Con: 23,
  Int: 6,
  Cha: 6,
  'Base Attack': '',
  Feats: '',
  AC: 16,
  Touch: 11,
  'Flat-footed': 14,
  Init: 2,
  Fort: 11,
  Attack: 'bite +8 (1d8+5), 2 claws +8 (1d6+5)',
  DR: '',
  Resist: '',
  Immune: '',
  Vulnerable: '',
  'Fast Healing': '',
  Regeneration: '5 (acid or fire)',
  'Armor Bonus': '',
  'Armor HP': '',
  'Armor Hardness': '',
  'Block HP': '',
  'Block Hardness': '',
  'Computed Wounds': 46,
  CR: 5,
  Ref: 4,
  Will: 3,
  Traits: '',
  Actions: 'rend (1d6+7, after 2 claws hit)',
  'Left Out': 'rock throwing',
  'Computed Vigor': 27,
  Dex: 14,
  Wis: 9,
};

export const WOUNDS_CONVERT: QuickFunction = {
  id: 'WOUNDS_CONVERT',
  group: 'Campaign',
  summary: 'A roster, from pasted stat blocks or a monster table.',
  rules: ['wv.vigor', 'wv.wound-points', 'war.wound-points', 'war.no-constitution'],
  params: [
    required('source', 'Stat blocks in one cell or many, or a monster table with its header row.'),
    RULES,
    RULINGS,
  ],
  examples: [
    {
      says: 'A stat block pasted down a column.',
      args: [BLOCK],
      gives: [Object.keys(CONVERTED), Object.values(CONVERTED)],
    },
  ],
  call: ([source, rules, rulings]) =>
    attempt(() => {
      const options = { rules: readRuleSet(singleCell('rules', rules)).id, rulings: toRange(rulings) };
      return unwrap(convert(toRange(source), options)).table;
    }),
};
