import { expect, test } from 'vitest';
import { logColumns, rosterColumns } from './columns.ts';

test('columns are found in any order, by their synonyms', () => {
  expect(logColumns(['Notes', 'DMG', 'who'])).toMatchObject({ value: { target: 2, amount: 1, roll: -1 } });
  expect(rosterColumns(['HD', 'Creature'])).toMatchObject({ value: { name: 1, hitDice: 0, con: -1 } });
});

test('a header without a Target column is refused', () => {
  expect(logColumns(['Amount'])).toMatchObject({ ok: false, error: { expected: expect.stringContaining('Target') } });
});
