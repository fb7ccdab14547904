import { expect, test } from 'vitest';
import { addressed, typed } from './entries.ts';

test('too many names for one cell get a row each, with their own saves', () => {
  const names = Array.from({ length: 200 }, (_, at) => `Skeleton ${at + 1}`);
  const roll = names.map((_, at) => (at === 7 ? 'saved' : 'failed')).join(', ');
  const rows = addressed({ amount: 9, roll }, names);
  expect(rows).toHaveLength(200);
  expect(rows.filter((row) => row.roll === 'saved')).toEqual([{ target: 'Skeleton 8', amount: 9, roll: 'saved' }]);
});

test('a signed number is a number, and anything more stays text', () => {
  expect([' 12 ', '+3', '−2', '8 fire', ''].map(typed)).toEqual([12, 3, -2, '8 fire', '']);
});
