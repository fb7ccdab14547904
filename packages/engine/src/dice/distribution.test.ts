import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DiceBatch } from './batch.ts';
import { chanceAtLeast, chancesAtLeast, distribution, mean, parseDice, rollDice, seededRandom } from './index.ts';

const chancesOf = (text: string) => distribution(parseDice(text));

describe('worked cases', () => {
  test.each([
    ['2d6+9', 16],
    ['10-1d6', 6.5],
    ['1d4x10', 25],
    ['(1d6)d6', 12.25],
    ['2d20kh1', 13.825],
    ['2d20kl1', 7.175],
    ['4d6dl1', 15869 / 1296],
    ['1000d1000x1000', 500_500_000],
  ])('%s averages %f', (text, expected) => {
    expect(mean(parseDice(text))).toBeCloseTo(expected, 11);
  });

  test('20d20kh10 averages a point for each face that each kept die reaches', () => {
    let expected = 0;
    for (let face = 1; face <= 20; face++) {
      const reaches = (21 - face) / 20;
      for (let dice = 0, ways = 1; dice <= 20; ways *= (20 - dice) / ++dice)
        expected += Math.min(dice, 10) * ways * reaches ** dice * (1 - reaches) ** (20 - dice);
    }
    expect(mean(parseDice('20d20kh10'))).toBeCloseTo(expected, 10);
  });

  test('a d20 makes 11 exactly half the time', () => {
    expect(chanceAtLeast(chancesOf('1d20'), 11)).toBe(0.5);
  });

  test.each([
    [-Infinity, 1],
    [6, 1],
    [24.5, 0.05],
    [26, 0],
    [Infinity, 0],
  ])('1d20+5 reaches %f with chance %f', (total, chance) => {
    expect(chanceAtLeast(chancesOf('1d20+5'), total)).toBe(chance);
  });

  test.each([
    ['100d6', 599, 101 / 6 ** 100],
    ['40d12+20d8', 640, 1 / 12 ** 40 / 8 ** 20],
    ['100d20kl10', 200, 1 / 20 ** 100],
    ['100d6dl1', 594, 501 / 6 ** 100],
  ])('the far tail of %s keeps its digits', (text, total, chance) => {
    expect(chanceAtLeast(chancesOf(text), total) / chance).toBeCloseTo(1, 11);
  });

  test.each(['1000d6', '1000d6kh500', '1000d20dh990', '(1d60)d20dl5', '1d1000x1d1000'])('%s holds together', (text) => {
    const { min, chances } = chancesOf(text);
    expect(chances.every((chance) => chance >= 0)).toBe(true);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 10);
    expect(chances.reduce((sum, chance, at) => sum + chance * (min + at), 0) / mean(parseDice(text))).toBeCloseTo(
      1,
      10,
    );
  });

  test.each([
    ['1d1000x1d1000x3', 'at most 2,000,000 totals'],
    ['1000d1000kh500', 'at most 500,000,000 steps'],
    ['500d1000+500d999', 'at most 500,000,000 steps'],
  ])('%s is too large for a table, but has a mean', (text, message) => {
    expect(() => chancesOf(text)).toThrow(message);
    expect(mean(parseDice(text))).toBeGreaterThan(0);
  });
});

/** Notation with its chances, worked out by listing every way that the dice can fall. */
interface Listed {
  readonly text: string;
  readonly chances: Chances;
}
type Chances = ReadonlyMap<number, number>;

const certain = (total: number): Chances => new Map([[total, 1]]);

function andThen(first: Chances, next: (total: number) => Chances): Chances {
  const chances = new Map<number, number>();
  for (const [total, weight] of first) {
    for (const [end, chance] of next(total)) chances.set(end + 0, (chances.get(end + 0) ?? 0) + weight * chance);
  }
  return chances;
}

const pair = (a: Chances, b: Chances, join: (x: number, y: number) => number) =>
  andThen(a, (x) => andThen(b, (y) => certain(join(x, y))));

const summed = (times: number, each: Chances): Chances =>
  times === 0 ? certain(0) : pair(summed(times - 1, each), each, (x, y) => x + y);

const KEPT: Record<string, (ascending: number[]) => number[]> = {
  '': (faces) => faces,
  kh2: (faces) => faces.slice(-2),
  k1: (faces) => faces.slice(-1),
  kl2: (faces) => faces.slice(0, 2),
  dh1: (faces) => faces.slice(0, -1),
  dl2: (faces) => faces.slice(2),
};

function listPool(count: number, sides: number, selection: string, faces: number[] = []): Chances {
  if (count === 0) return certain(KEPT[selection]!(faces.toSorted((a, b) => a - b)).reduce((a, b) => a + b, 0));
  const die = new Map(Array.from({ length: sides }, (_, at) => [at + 1, 1 / sides]));
  return andThen(die, (face) => listPool(count - 1, sides, selection, [...faces, face]));
}

const whole = (min: number, max: number) =>
  fc.integer({ min, max }).map((value): Listed => ({ text: `${value}`, chances: certain(value) }));

const counts = fc.oneof(
  whole(2, 4),
  fc.constant({ text: '(1d3-1)', chances: andThen(listPool(1, 3, ''), (face) => certain(face - 1)) }),
  fc.constant({ text: '(2d4kl1)', chances: pair(listPool(1, 4, ''), listPool(1, 4, ''), Math.min) }),
);

const pools = fc
  .tuple(counts, fc.integer({ min: 1, max: 5 }), fc.constantFrom(...Object.keys(KEPT)))
  .map(([count, sides, selection]): Listed => ({
    text: `${count.text}d${sides}${selection}`,
    chances: andThen(count.chances, (rolled) => listPool(rolled, sides, selection)),
  }));

function combined(operand: fc.Arbitrary<Listed>): fc.Arbitrary<Listed> {
  const joined = (sign: string, join: (x: number, y: number) => number) =>
    fc
      .tuple(operand, operand)
      .map(([a, b]) => ({ text: `(${a.text})${sign}(${b.text})`, chances: pair(a.chances, b.chances, join) }));
  return fc.oneof(
    operand,
    joined('+', (x, y) => x + y),
    joined('-', (x, y) => x - y),
    joined('x', (x, y) => x * y),
    fc.tuple(counts, operand).map(([times, each]) => ({
      text: `${times.text}(${each.text})`,
      chances: andThen(times.chances, (rolls) => summed(rolls, each.chances)),
    })),
  );
}

const expressions = combined(combined(fc.oneof({ weight: 3, arbitrary: pools }, whole(-3, 3))));

describe('against listing every roll', () => {
  test('bounds, chances and means agree, as typed and in canonical form', async () => {
    await fc.assert(
      fc.property(expressions, ({ text, chances: listed }) => {
        const listedMean = [...listed].reduce((sum, [total, chance]) => sum + total * chance, 0);
        for (const dice of [parseDice(text), parseDice(parseDice(text).text)]) {
          const { min, chances } = distribution(dice);
          expect([min, dice.max]).toEqual([Math.min(...listed.keys()), Math.max(...listed.keys())]);
          expect(chances.length).toBe(dice.max - min + 1);
          expect(chances.every((chance, at) => Math.abs(chance - (listed.get(min + at) ?? 0)) <= chance * 1e-11)).toBe(
            true,
          );
          expect(mean(dice)).toBeCloseTo(listedMean, 8);
        }
      }),
      { seed: 2, numRuns: 250 },
    );
  });

  test('rolls give only possible totals, as often as the exact chances say', async () => {
    const rolls = 4000;
    await fc.assert(
      fc.property(expressions, ({ text, chances: listed }) => {
        const dice = parseDice(text);
        const random = seededRandom(text);
        const totals = Array.from({ length: rolls }, () => rollDice(dice, random)).sort((a, b) => b - a);
        expect(totals.every((total) => listed.has(total))).toBe(true);
        const exact = distribution(dice);
        const running = chancesAtLeast(exact);
        for (const total of [totals[400]!, totals[2000]!, totals[3600]!]) {
          const share = (totals.lastIndexOf(total) + 1) / rolls;
          // Over four standard errors.
          expect(Math.abs(share - chanceAtLeast(exact, total))).toBeLessThan(0.035);
          expect(running[total - exact.min]).toBe(chanceAtLeast(exact, total));
        }
      }),
      { seed: 3, numRuns: 100 },
    );
  });
});

test('a range of dice gets the same chances as each would alone, whatever their bonuses', () => {
  const batch = new DiceBatch();
  for (const text of ['3d6', '3d6+4', '3d6-20', '4d6kh3+1', '5-1d4', '7', '1d4x10']) {
    const dice = parseDice(text);
    for (const total of [-30, 0, 3, 7, 7.5, 12, 22, 23, 100])
      expect(batch.chanceAtLeast(dice, total)).toBe(chanceAtLeast(distribution(dice), total));
  }
});
