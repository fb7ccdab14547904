import { expect, test } from 'vitest';
import type { RosterRecord } from './cells.ts';
import { readCreature } from './row.ts';

const read = (cells: RosterRecord) => readCreature({ name: 'Ash', hitDice: '5d10', con: 14, ...cells });

test.each<[RosterRecord, object]>([
  [{ con: '8 (–1)' }, { con: 8 }],
  [{ type: 'Medium (evil) undead', con: '-', cha: 12 }, { kind: 'undead' }],
  [{ type: 'humanoid (augmented undead)' }, { kind: 'living' }],
  [{ cmb: '+9 (+13 grapple)' }, { cells: { cmb: 9 } }],
  [
    { hitDice: '', hp: '47 hp (5d10+15)' },
    { hp: 47, level: 5, hitDice: { bonus: 15 } },
  ],
  [{ hitDice: '4d8+11 (29 hp)' }, { hp: 29, level: 4 }],
  [
    { hitDice: 'd10', class: 'fighter 3/rogue 2' },
    { level: 5, firstDieFull: true },
  ],
  [{ class: '5th-level orc warrior' }, { firstDieFull: false }],
  [{ class: 'war priest 5' }, { firstDieFull: true }],
  [{ ac: '18, touch 12, flat-footed 16 (+6 armor, +2 Dex)' }, { ac: 18, touch: 12, flatFooted: 16 }],
  [
    { fastHealing: '2 per round', size: 'Lg' },
    { fastHealing: 2, size: 'Large' },
  ],
  [
    { traits: 'Imp. evasion; hardness 5' },
    {
      traits: new Map([
        ['improved evasion', 0],
        ['hardness', 5],
      ]),
    },
  ],
  [{ feats: 'Iron Will, Improved Toughness, Touch of Serenity' }, { feats: new Set() }],
  [{ attack: 'boat hook +11 (2d6+7/x3)' }, { attacks: [[{ multiplier: 3 }]] }],
  [{ maxVigor: 27, computedVigor: 27 }, { maxVigor: undefined }],
])('%j is read without a word', (cells, fields) => {
  expect(read(cells)).toMatchObject({ ...fields, remarks: [], unread: [] });
});

test.each<[RosterRecord, string, string, string?]>([
  [{ feats: 'Dodge Diehrd' }, 'feats', 'near-miss', 'Diehard'],
  [{ class: 'warior 5' }, 'class', 'near-miss', 'warrior'],
  [{ type: 'zombie' }, 'type', 'near-miss', 'undead'],
  [{ dr: '10/sliver' }, 'dr', 'near-miss', 'silver'],
  [{ regeneration: '5 (acid or fier)' }, 'regeneration', 'near-miss', 'fire'],
  [{ immune: 'mundane fire' }, 'immune', 'near-miss', 'fire'],
  [{ immune: 'fire (120 points)' }, 'immune', 'left-over'],
  [{ cmb: '(raging) +9' }, 'cmb', 'unreadable'],
  [{ int: '3 (animal)' }, 'int', 'left-over'],
  [{ con: '14 (+3)' }, 'con', 'contradiction'],
  [{ class: 'fighter 7' }, 'class', 'contradiction'],
  [{ immune: 'fire', vulnerable: 'fire' }, 'vulnerable', 'contradiction'],
  [{ type: 'vermin (swarm)' }, 'traits', 'contradiction', 'swarm'],
  [{ morale: 8 }, 'morale', 'unreadable'],
  [{ will: 'strong' }, 'will', 'unreadable'],
  [{ cr: '2-Jan' }, 'cr', 'unreadable'],
])('%j brings a reminder in %s', (cells, column, code, suggestion) => {
  const { remarks, unread } = read(cells);
  expect(remarks.map((it) => [it.kind, it.column, it.code, it.suggestion])).toEqual([
    ['reminder', column, code, suggestion],
  ]);
  expect(unread).toEqual([]);
});

test('a minor cell that cannot be read is a problem, and the creature plays on', () => {
  expect(read({ fastHealing: '2/day' })).toMatchObject({
    fastHealing: 0,
    unread: [{ problem: { column: 'fastHealing' } }],
  });
});

test.each<[RosterRecord, RegExp]>([
  [{ con: '+2' }, /which is a modifier/],
  [{ con: 'Str 14' }, /^Con is/],
  [{ hp: '31/44' }, /one whole number/],
  [{ con: '', type: 'undaed' }, /Did you mean "undead"/],
])('%j is refused', (cells, message) => {
  expect(() => read(cells)).toThrow(message);
});
