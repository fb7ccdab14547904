import type { LogEntry, RosterEntry, RuleSetId, Value } from '@woundbook/engine';
import { LOG_KEYS, ROSTER_KEYS, toRows } from './layout/columns.ts';

const CREATURES: readonly RosterEntry[] = [
  {
    name: 'Ash',
    side: 'Party',
    class: 'fighter 5',
    hitDice: '5d10+10',
    hp: 42,
    con: 14,
    ac: 20,
    touch: 11,
    flatFooted: 19,
    init: 1,
    fort: 6,
    attack: 'longsword +9 (1d8+5/19-20)',
    armorBonus: 7,
    armorHp: 35,
    armorHardness: 10,
    blockHp: 20,
    blockHardness: 10,
  },
  {
    name: 'Bryn',
    side: 'Party',
    class: 'cleric 5',
    hitDice: '5d8+5',
    hp: 31,
    con: 12,
    ac: 17,
    touch: 11,
    flatFooted: 16,
    init: 0,
    fort: 5,
    attack: 'mace +5 (1d8+2)',
    armorBonus: 6,
    armorHp: 30,
    armorHardness: 10,
  },
  {
    name: 'Corvin',
    side: 'Party',
    class: 'rogue 5',
    hitDice: '5d8+5',
    hp: 31,
    con: 12,
    ac: 17,
    touch: 14,
    flatFooted: 13,
    init: 4,
    fort: 2,
    attack: 'rapier +8 (1d6+2/18-20) or shortbow +7 (1d6/x3)',
    armorBonus: 3,
    armorHp: 15,
    armorHardness: 2,
  },
  {
    name: 'Dara',
    side: 'Party',
    class: 'wizard 5',
    hitDice: '5d6',
    hp: 20,
    con: 10,
    ac: 13,
    touch: 13,
    flatFooted: 11,
    init: 2,
    fort: 1,
    attack: 'staff +2 (1d6)',
  },
  {
    name: 'Fen Brute',
    side: 'Foes',
    size: 'Large',
    type: 'humanoid',
    hitDice: '8d8+32',
    hp: 68,
    con: 18,
    ac: 17,
    touch: 8,
    flatFooted: 17,
    init: -1,
    fort: 10,
    attack: 'boat hook +11/+6 (2d6+7/x3)',
  },
  {
    name: 'Reed Hound',
    side: 'Foes',
    count: 2,
    type: 'magical beast',
    hitDice: '3d10+6',
    hp: 22,
    con: 15,
    ac: 14,
    touch: 12,
    flatFooted: 12,
    init: 2,
    fort: 5,
    attack: 'bite +6 (1d6+4)',
  },
];

const OPENING: readonly LogEntry[] = [
  { target: 'Reed Hound 1', amount: 7, source: 'Corvin: rapier' },
  {
    target: 'Fen Brute, Reed Hound 1, Reed Hound 2',
    amount: 13,
    dice: '5d6',
    details: 'fire, spell, area',
    source: 'Dara',
  },
  { target: 'Corvin', amount: 9, source: 'Reed Hound 2' },
  { target: 'Ash', amount: 36, details: 'crit x3', source: 'Fen Brute' },
  { event: 'rounds', amount: 1 },
];

const LOGS: Record<RuleSetId, readonly LogEntry[]> = {
  wv: [
    ...OPENING,
    { target: 'Reed Hound 1', amount: 13, source: 'Ash' },
    { target: 'Ash', event: 'heal', amount: 14, source: 'Bryn' },
  ],
  war: [
    ...OPENING,
    { target: 'Ash', event: 'heal', amount: 14, source: 'Bryn' },
    { target: 'Reed Hound 2', amount: 12, details: 'crit', source: 'Corvin: rapier' },
  ],
};

function sample(rules: RuleSetId) {
  return { roster: toRows(ROSTER_KEYS[rules], CREATURES), log: toRows(LOG_KEYS, LOGS[rules]) };
}

/** The workbooks' sample campaigns, with their header rows: an ambush in a marsh, in its second round. */
export const SAMPLES: Record<RuleSetId, { roster: Value[][]; log: Value[][] }> = {
  wv: sample('wv'),
  war: sample('war'),
};
