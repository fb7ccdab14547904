import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { orThrow } from '../input/refusal.ts';
import { readOwnSheet } from './own-sheet.ts';

const PARTY = [
  { name: 'Ash', level: 6, hp: 64, currentHp: 31, con: 14, ac: 18 },
  { name: 'Will', level: 5, hp: 30, currentHp: 30, con: 10, ac: 15 },
];

const card = ({ name, level, hp, currentHp, con, ac }: (typeof PARTY)[number]) => [
  ['Name:', name, 'Level:', level],
  ['Max HP:', hp, 'HP left:', currentHp],
  ['Con:', con, 'AC:', ac],
];

// prettier-ignore
const LAYOUTS: Record<string, Range> = {
  'a table under a title, with a margin and notes': [
    ['The Marsh Company'],
    [],
    ['', 'Character', 'Player', 'Lvl', 'Current HP', 'Max HP', 'CON', 'AC', 'Gold'],
    ['', 'Ash', 'Sam', 6, 31, 64, 14, 18, 120],
    [],
    ['', 'Will', 'Jo', 5, 30, 30, 10, 15, 0],
    ['', 'Total', '', 11, 61, 94, 24, 33, 120],
    ['', 'Buy rope'],
  ],
  'characters side by side, with HP beside Max HP': [
    ['', 'Our heroes'],
    ['', 'Ash', 'Will'],
    ['', 'fighter', 'wizard'],
    ['Level', 6, 5],
    ['HP', 31, 30],
    ['Max HP', 64, 30],
    ['Wounds', 33, 0],
    ['Defences'],
    ['Constitution', 14, 10],
    ['Armor Class', 18, 15],
  ],
  'two rows of merged headings': [
    ['Name', 'Level', 'Hit Points', '', 'Con', '', 'AC'],
    ['', '', 'Current', 'Max', 'Score', 'Mod', 'Total'],
    ['Ash', 6, 31, 64, 14, 2, 18],
    ['Will', 5, 30, 30, 10, 0, 15],
  ],
  'merged headings over the row with Name': [
    ['', '', 'HP', '', '', ''],
    ['Name', 'Level', 'Now', 'Max', 'Con', 'AC'],
    ['Ash', 6, 31, 64, 14, 18],
    ['Will', 5, 30, 30, 10, 15],
  ],
  'HP with a plain Max after it': [
    ['Name', 'Level', 'HP', 'Max', 'Con', 'AC'],
    ['Ash', 6, 31, 64, 14, 18],
    ['Will', 5, 30, 30, 10, 15],
  ],
  'merged headings with another pool before the hit points': [
    ['Name', 'Level', 'Ki', '', 'HP', '', 'Con', 'AC'],
    ['', '', 'Current', 'Max', 'Current', 'Max', '', ''],
    ['Ash', 6, 2, 4, 31, 64, 14, 18],
    ['Will', 5, 0, 0, 30, 30, 10, 15],
  ],
  'two tables with their columns in different orders, and both hit points in one cell': [
    ['Name', 'Level', 'HP', 'Con', 'AC'],
    ['Ash', 6, '31 / 64', 14, 18],
    ['Cohorts'],
    ['Name', 'AC', 'Con', 'HP', 'Level'],
    ['Will', 15, 10, '30 of 30', 5],
  ],
  'cards one under another': [...card(PARTY[0]!), [], ...card(PARTY[1]!)],
  'cards in a row': card(PARTY[0]!).map((row, down) => [...row, '', ...card(PARTY[1]!)[down]!]),
};

test.each(Object.entries(LAYOUTS))('the party is read from %s', (_, cells) => {
  const { creatures, doubts } = orThrow(readOwnSheet(cells));
  expect([creatures, doubts]).toEqual([PARTY, []]);
});

test('however merged headings are shuffled, no figure is taken for another', async () => {
  const cells = LAYOUTS['two rows of merged headings']!;
  const columns = [1, 2, 3, 4, 5, 6];
  await fc.assert(
    fc.property(fc.shuffledSubarray(columns, { minLength: columns.length }), (order) => {
      const [ash] = orThrow(readOwnSheet(cells.map((row) => [0, ...order].map((at) => row[at])))).creatures;
      // Under `Con`, a `Max` that has strayed from `Hit Points` is not read at all.
      expect({ hp: 64, ...ash }).toEqual(PARTY[0]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('it says what it took each heading for, and what it passed over', () => {
  const sheet = orThrow(
    readOwnSheet([
      ['Name', 'Player', 'HP', 'Max HP', 'Constitutoin', 'Fort', 'Attack'],
      ['Ash', 'Sam', 0, 64, 14, 0, 'axe +5 (1d8)'],
      ['', '', '', '', '', '', 'bow +3 (1d8)'],
    ]),
  );
  expect(sheet).toEqual({
    creatures: [{ name: 'Ash', hp: 64, currentHp: 'zero', fort: 'zero', attack: 'axe +5 (1d8)' }],
    read: { name: 'Name', hp: 'Max HP', currentHp: 'HP', fort: 'Fort', attack: 'Attack' },
    unread: ['Player', 'Constitutoin'],
    doubts: [expect.stringContaining('Did you mean "Con"?'), expect.stringContaining('"bow +3 (1d8)" has no name')],
  });
});

test.each<[Range]>([[[]], [[['Gold', 120]]], [[['Name', 'HP']]]])('%j has no characters', (cells) => {
  expect(readOwnSheet(cells).ok).toBe(false);
});
