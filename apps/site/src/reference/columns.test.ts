import { explain, orThrow, type RosterEntry } from '@woundbook/engine';
import { ROSTER_HEADERS } from '@woundbook/engine/sheet';
import { expect, test } from 'vitest';
import { LOG_COLUMNS, ROSTER_COLUMNS, type Column } from './columns.ts';

const samples = (columns: Readonly<Record<string, Column>>) =>
  Object.fromEntries(Object.entries(columns).map(([key, [, sample]]) => [key, sample]));
const creature: RosterEntry = Object.assign({}, ...Object.values(ROSTER_COLUMNS).map(samples));

test('every roster column is described', () => {
  expect(Object.keys(creature).toSorted()).toEqual(Object.keys(ROSTER_HEADERS).toSorted());
});

test.each(['wv', 'war'] as const)('the engine takes every sample value under %s', (rules) => {
  const log = [{ ...samples(LOG_COLUMNS), target: 'Ash 1', roll: '' }];
  const { creatures, problems, lines } = orThrow(explain({ rules, roster: [creature], log }));
  expect([...problems, ...creatures.flatMap((it) => it.problems)]).toEqual([]);
  expect(lines[0]?.rules).toContain('common.defences');
});
