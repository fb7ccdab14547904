import { expect, test } from 'vitest';
import { parseDice, rollDice, seededRandom } from '../dice/index.ts';
import { ATTACK } from './chance.ts';
import { seededChance } from './seeded.ts';

test('totals come from the stream that the seed names', () => {
  const dice = parseDice('2d6+9');
  const chance = seededChance('ambush');
  const random = seededRandom('ambush');
  const twenty = (draw: () => number) => Array.from({ length: 20 }, draw);
  expect(twenty(() => chance.total(ATTACK, dice))).toEqual(twenty(() => rollDice(dice, random)));
});

function passes(need: number): number {
  const chance = seededChance(need);
  return Array.from({ length: 20_000 }).filter(() => chance.check(ATTACK, need)).length / 20_000;
}

test('a check that needs 1 or less always passes, and one that needs over 20 never does', () => {
  expect([-5, 1, 21, 40].map(passes)).toEqual([1, 1, 0, 0]);
});

test.each([
  [2, 0.95],
  [11, 0.5],
  [20, 0.05],
])('a check that needs %i passes with chance %f', (need, share) => {
  expect(Math.abs(passes(need) - share)).toBeLessThan(0.015);
});
