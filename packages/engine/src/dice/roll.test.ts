import { expect, test } from 'vitest';
import { D20, distribution, parseDice, rollDice, seededRandom } from './index.ts';

const roll = (text: string, seed: number | string) => rollDice(parseDice(text), seededRandom(seed));

/** Pearson's statistic in standard deviations from its mean: a fair source stays within about 4. */
function misfit(chances: ArrayLike<number>, draws: number, draw: (at: number) => number): number {
  const seen = new Float64Array(chances.length);
  for (let at = 0; at < draws; at++) seen[draw(at)]!++;
  const statistic = seen.reduce(
    (sum, count, at) => sum + (count - draws * chances[at]!) ** 2 / (draws * chances[at]!),
    0,
  );
  return Math.abs(statistic - (chances.length - 1)) / Math.sqrt(2 * (chances.length - 1));
}

// Saved workbooks depend on these: a change here rerolls every DICE_ROLL cell.
test.each([
  ['1d20', 1, 5],
  ['1d20', 2, 11],
  ['2d6+9', 1, 13],
  ['101d6', 0, 358],
  ['10d1000', -2.5, 5522],
  ['20d20kh10', 46000, 158],
  ['(1d6)d%-1d4x10', 'goblin', 232],
])('%s with seed %j is always %i', (text, seed, total) => {
  expect(roll(text, seed)).toBe(total);
});

test('a number is the same seed as its text, and other seeds differ', () => {
  const first = (seed: number | string) => seededRandom(seed).next();
  expect([first('7'), first('-1.5'), first(-0)]).toEqual([first(7), first(-1.5), first(0)]);
  const seeds = [0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, 2 ** 53, 1e308, 5e-324, '', ' ', 'ab', 'ba', 'NaN', 'Infinity'];
  expect(new Set(seeds.map(first)).size).toBe(seeds.length);
});

test.each([NaN, Infinity])('%f is no seed', (seed) => {
  expect(() => seededRandom(seed)).toThrow('a finite number or text');
});

test.each([
  ['row numbers', (at: number) => at],
  ['fractions', (at: number) => at / 1024],
  ['names', (at: number) => `Goblin ${at}`],
])('neighbouring %s as seeds give independent d20s', (_, seedOf) => {
  const face = (at: number) => rollDice(D20, seededRandom(seedOf(at))) - 1;
  const pairs = new Float64Array(400).fill(1 / 400);
  expect(misfit(pairs, 40_000, (at) => face(2 * at) * 20 + face(2 * at + 1))).toBeLessThan(4);
});

test.each(['1d1000', '2d6', '3d6', '2d64', '2d65', '4d6kh3', '3d20kl1'])(
  '%s falls as its exact chances say',
  (text) => {
    const dice = parseDice(text);
    const random = seededRandom(text);
    expect(misfit(distribution(dice).chances, 100_000, () => rollDice(dice, random) - dice.min)).toBeLessThan(4);
  },
);
