import { expect, test } from 'vitest';
import { typed } from './entries.ts';

test('a signed number is a number, and anything more stays text', () => {
  expect([' 12 ', '+3', '−2', '8 fire', ''].map(typed)).toEqual([12, 3, -2, '8 fire', '']);
});
