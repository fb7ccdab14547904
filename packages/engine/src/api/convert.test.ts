import { expect, test } from 'vitest';
import type { Range } from '../input/cell.ts';
import { unwrap } from '../input/refusal.ts';
import { track } from './campaign.ts';
import { convert, IMPORT_LIMITS } from './convert.ts';

const block = (name: string, type: string, hp: string, con: string) =>
  `${name} CR 1\nN ${type}\nInit +0\nAC 12, touch 10, flat-footed 12\nhp ${hp}\nFort +2, Ref +0, Will +1\nSpeed 30 ft.\nMelee slam +3 (1d6)\nStr 12, Dex 10, Con ${con}, Int 8, Wis 10, Cha 14\n`;

const BRUTE = block('Marsh Brute', 'Huge humanoid', '47 (5d10+15)', '14');
const GNAWER = block('Crypt Gnawer', 'Medium undead', '13 (2d8+4)', '—');
const FLITTER = block('Cave Flitter', 'Diminutive animal', '1 (1/4 d8)', '11');
const CUT_OFF = 'Half A Giant CR 7\nCE Huge humanoid\nhp 85 (10d8+40)\n';

test('hit points become vigor and wounds, with the damage that wounds and kills', () => {
  const [brute, gnawer] = unwrap(convert(BRUTE + GNAWER)).creatures;
  expect(brute).toMatchObject({ maxVigor: 37, maxWounds: 28, toWound: 51, toKill: 65, problems: [] });
  expect(brute?.notes).toEqual([expect.stringContaining('5 extra hit points')]);
  expect(gnawer).toMatchObject({ maxVigor: 9, maxWounds: 28, notes: [expect.stringContaining('Cha 14')] });
});

test('a ruling drops the extra hit points', () => {
  expect(unwrap(convert(BRUTE, { rulings: { 'extra-hit-points': 'drop' } })).creatures[0]?.maxVigor).toBe(32);
});

test('one bad creature keeps its place and stops no other', () => {
  const { creatures } = unwrap(convert(BRUTE + CUT_OFF + GNAWER));
  expect(creatures.map(({ problems }) => problems)).toEqual([[], [expect.stringMatching(/^Con is blank/)], []]);
});

test.each([
  ['wv', [28, 28, 22]],
  ['war', [56, 20, 5]],
] as const)('under %s, the table and the entries are rosters with the same numbers', (rules, wounds) => {
  const { table, creatures } = unwrap(convert(BRUTE + GNAWER + FLITTER, { rules }));
  const expected = creatures.map(({ maxVigor }, at) => ({
    ...(rules === 'wv' && { maxVigor }),
    maxWounds: wounds[at],
    problems: [],
  }));
  for (const roster of [table, table.map((row) => row.map((cell) => cell || 0)), creatures.map(({ entry }) => entry)])
    expect(unwrap(track({ rules, roster })).creatures).toMatchObject(expected);
});

test('a table converted again under the other rules gets their wounds, unless the GM set its own', () => {
  const { table } = unwrap(convert(BRUTE + GNAWER));
  table[2]?.splice(table[0]?.indexOf('Max Wounds') ?? 0, 1, 99);
  expect(unwrap(convert(table, { rules: 'war' })).creatures.map(({ maxWounds }) => maxWounds)).toEqual([56, 99]);
});

test('a cell that no pool depends on is dropped with a note, so the roster stays valid', () => {
  const [creature] = unwrap(convert('Name,HP,HD,Con,AC\nRat,4,1d8,11,high')).creatures;
  expect(creature).toMatchObject({
    problems: [],
    notes: expect.arrayContaining([expect.stringContaining('AC is "high"')]),
  });
  expect(creature?.entry).not.toHaveProperty('ac');
});

test('nothing pasted yet is a roster with no one in it', () => {
  expect(unwrap(convert([[0], [null]])).table).toHaveLength(1);
});

test.each<[string, unknown, RegExp]>([
  ['prose', 'Once upon a time', /expected stat blocks/],
  ['no text', 7, /expected text, or rows of cells/],
  [
    'too many creatures',
    [['Name', 'HP'], ...Array.from({ length: IMPORT_LIMITS.creatures + 1 }, () => ['Rat', 1])],
    /at most 30000/,
  ],
  ['too much text', 'a'.repeat(IMPORT_LIMITS.pastedCharacters + 1), /at most 10000000 characters of pasted text/],
  [
    'too much in attacks',
    [['Name', 'HP', 'Melee'], ...Array.from({ length: 7000 }, () => ['Rat', 1, 'bite +1 (1d4), '.repeat(60).trim()])],
    /at most 6000000 characters of attacks/,
  ],
])('%s is refused', (_, source, message) => {
  expect(() => unwrap(convert(source as Range))).toThrow(message);
});

test('a block whose hit points cannot be read keeps its place, with a problem', () => {
  const { creatures } = unwrap(convert(`${BRUTE}\nMist Thing CR 2\nAC 12\nhp lots\nStr 10, Dex 10, Con 10`));
  expect(creatures.map(({ entry, problems }) => [entry.name, problems.length])).toEqual([
    ['Marsh Brute', 0],
    ['Mist Thing', 1],
  ]);
});
