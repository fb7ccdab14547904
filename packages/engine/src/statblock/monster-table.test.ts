import { expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { readMonsters } from './index.ts';

const read = (source: string | Range) => [...readMonsters(source)];

const HEADER = [
  'Name',
  'Class1',
  'Class1_Lvl',
  'Size',
  'Type',
  'subtype1',
  'AC',
  'HP',
  'HD',
  'Melee',
  'Ranged',
  'Dex',
  'Con',
  'Feats',
];
const ROWS = [
  [
    'Mire Scout',
    'ranger',
    2,
    'Small',
    'humanoid',
    'mirefolk',
    15,
    17,
    '2d10+2',
    'club +3 (1d4)',
    'dagger +5 (1d3)',
    14,
    12,
    'Dodge, Improved Initiative',
  ],
  ['Glow Mote', '', '', 'Tiny', 'construct', '', 12, 5, '1d10', '', '2 light rays +3 touch (1d6)', 8, '-', ''],
];
const ENTRIES = [
  {
    name: 'Mire Scout',
    size: 'Small',
    type: 'humanoid (mirefolk)',
    class: 'ranger 2',
    hitDice: '2d10+2',
    hp: 17,
    dex: 14,
    con: 12,
    feats: 'Dodge, Improved Initiative',
    ac: 15,
    init: 6,
    attack: 'club +3 (1d4) or dagger +5 ranged (1d3)',
  },
  {
    name: 'Glow Mote',
    size: 'Tiny',
    type: 'construct',
    immune: 'construct traits',
    hitDice: '1d10',
    hp: 5,
    dex: 8,
    con: '-',
    ac: 12,
    init: -1,
    attack: '2 light rays +3 touch (1d6)',
  },
];

const TABLE = [HEADER, ...ROWS];
const separated = (separator: string) =>
  TABLE.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join('\r\n');

test.each<[string, string | Range]>([
  ['as cells', TABLE],
  ['with 0 for each blank', TABLE.map((row) => row.map((cell) => cell || 0))],
  ['with numbers as padded text', TABLE.map((row) => row.map((cell) => ` ${cell} `))],
  [
    'under a title, with empty rows and shouted headers',
    [['My monsters'], [], HEADER.map((it) => it.toUpperCase()), [null], ...ROWS],
  ],
  ['with a column for each creature', HEADER.map((_, at) => TABLE.map((row) => row[at]))],
  ['as CSV text', `\ufeff${separated(',')}`],
  ['as CSV with semicolons', separated(';')],
  [
    'as CSV lines down a column',
    separated(',')
      .split('\r\n')
      .map((line) => [line]),
  ],
  ['as text with tabs', TABLE.map((row) => row.join('\t')).join('\n')],
  ['as Markdown', TABLE.map((row) => `| ${row.join(' | ')} |`).join('\n')],
])('a monster table %s', (_, source) => {
  expect(read(source).map(({ entry }) => entry)).toEqual(ENTRIES);
});

test('a table that keeps whole lines of the stat block in its cells', () => {
  const [creature] = read([
    ['Name', 'AC', 'HP', 'HD', 'HP_Mods', 'Saves', 'AbilityScores', 'DR'],
    [
      'Gulper',
      '22, touch 0, flat-footed 22',
      115,
      '(11d10+55)',
      'fast healing 3',
      'Fort +12, Ref +7',
      'Str 26, Dex 10, Con 20',
      'NULL',
    ],
  ]);
  expect(creature?.entry).toEqual({
    name: 'Gulper',
    hitDice: '11d10+55',
    hp: 115,
    str: 26,
    con: 20,
    ac: 22,
    touch: 'zero',
    flatFooted: 22,
    fort: 12,
    ref: 7,
    dex: 10,
    fastHealing: 3,
  });
});

test('an oddly written AC is not cut down to its first digit', () => {
  expect(read('Name,HP,AC\nRat,3,1.5E+01')[0]?.entry.ac).toBe(15);
  expect(read('Name,HP,AC\nRat,3,1.5.0')[0]?.entry.ac).toBe('1.5.0');
});

test('an error cell is a problem where a pool depends on it, and a note elsewhere', () => {
  const [first, second] = read([
    ['Name', 'HP', 'Melee'],
    ['A', '#N/A', ''],
    ['B', 5, '#NAME?'],
  ]);
  expect(first?.problems.join()).toContain('HP is "#N/A"');
  expect(second).toMatchObject({ problems: [], notes: expect.arrayContaining([expect.stringContaining('#NAME?')]) });
});

test('names become distinct without taking one that the table has further down', () => {
  const names = ['Rat', 'RAT', 'Rat 2', '', ''];
  const creatures = read([['Name', 'HP'], ...names.map((name) => [name, 3])]);
  expect(creatures.map(({ entry }) => entry.name)).toEqual(['Rat', 'RAT (3)', 'Rat 2', 'Unnamed', 'Unnamed (2)']);
});

test('a misspelt header is named', () => {
  expect(read('Name,HP,DR,Imune\nRat,3,,fire')[0]?.notes).toContain(
    'The column "Imune" is not read. Did you mean "Immune"?',
  );
});

test.each([
  ['5.0E-01', '1/2'],
  ['0,17', '1/6'],
  ['5 (noble 8)', 5],
  ['46024', undefined],
  ['2-Jan', undefined],
])('a CR of %s', (written, cr) => {
  expect(read(`Name;HP;CR\nRat;3;${written}`)[0]?.entry.cr).toBe(cr);
});
