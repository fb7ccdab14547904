import { expect, test } from 'vitest';
import { readCreature } from '../roster/row.ts';
import { explain, orThrow } from '../index.ts';
import { fold } from '../input/words.ts';
import { LOG_COLUMNS, ROSTER_COLUMNS, type Column } from '../sheet/index.ts';
import { open } from './input.ts';
import { logColumns, rosterColumns } from './columns.ts';

test('columns are found in any order, by their synonyms', () => {
  expect(logColumns(['Notes', 'DMG', 'who'])).toMatchObject({ value: { target: 2, amount: 1, roll: -1 } });
  expect(rosterColumns(['HD', 'Creature'])).toMatchObject({ value: { name: 1, hitDice: 0, con: -1 } });
});

test('a header without a Target column is refused', () => {
  expect(logColumns(['Amount'])).toMatchObject({ ok: false, error: { expected: expect.stringContaining('Target') } });
});

const samples = (columns: Readonly<Record<string, Column>>) =>
  Object.fromEntries(Object.entries(columns).map(([key, { sample }]) => [key, sample]));

test.each(['wv', 'war'] as const)("every column's sample is taken without a word under %s", (rules) => {
  const log = [{ ...samples(LOG_COLUMNS), target: 'Ash 1', roll: '' }];
  const { creatures, problems, lines } = orThrow(
    explain({ rules, roster: [{ name: '', ...samples(ROSTER_COLUMNS) }], log }),
  );
  expect([...problems, ...creatures.flatMap((it) => it.problems)]).toEqual([]);
  expect(readCreature(samples(ROSTER_COLUMNS)).remarks).toEqual([]);
  expect(lines[0]?.rules).toContain('common.defences');
});

test('no header is read as two columns, and no two columns share a place', () => {
  for (const columns of [Object.values(ROSTER_COLUMNS), Object.values(LOG_COLUMNS)]) {
    const headers = columns.flatMap((column) => column.headers.map(fold));
    expect(headers).toEqual([...new Set(headers)]);
  }
  const places = Object.values(ROSTER_COLUMNS).map(({ place }) => place);
  expect(places).toEqual([...new Set(places)]);
});

test("a program's 0 is a real AC or save, and a blank save is unknown", () => {
  const { body } = [
    ...open({ roster: [{ name: 'Ash', hitDice: '1d8', con: 10, ac: 0, fort: '+0', ref: 0 }] }).ledger.members.values(),
  ][0]!;
  expect(body.creature).toMatchObject({ ac: 0, fort: 0, ref: 0, will: undefined });
});
