import { expect, test } from 'vitest';
import { counted, percent, signed } from './numbers.ts';

test('only the certain is 100%, and only the impossible 0%', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((chance) => percent(chance, 0))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect(percent(0.0004)).toBe('<0.1%');
});

test('counts and bonuses read as a GM writes them', () => {
  expect([counted(1, 'round'), counted(1200, 'row')]).toEqual(['1 round', '1,200 rows']);
  expect([-2, 0, 3].map(signed)).toEqual(['-2', '+0', '+3']);
});
