import assert from 'node:assert/strict';
import { diceDistribution, diceMean, orThrow, roll } from '@woundbook/engine';
import { parse, pmfCache, setCachingEnabled } from '@yipe/dice';
import { builderPMFCache, roll as pool, type RollBuilder } from '@yipe/dice/builder';
import rollerParser from 'dice-roller-parser';
import { compare, printRows, type Contender, type Row } from './measure.ts';

const TARGET = { timesFaster: 10 };

/** As much of a distribution as the peer's parser and its builder have in common. */
interface PeerChances {
  pAt(total: number): number;
}

/** Distinct expressions of the shapes that come up at a table, in notation that both parsers read. */
export function mixedExpressions(count: number): string[] {
  const sizes = [4, 6, 8, 10, 12, 20];
  return Array.from({ length: count }, (_, at) => {
    const variant = Math.floor(at / 6);
    const sides = sizes[variant % 6]!;
    const dice = 1 + (Math.floor(variant / 6) % 8);
    const bonus = 1 + Math.floor(variant / 48);
    return [
      `${dice}d${sides}+${bonus}`,
      `${dice}d${sides}-${bonus}`,
      `${dice}d${sides} + ${bonus + 100}`,
      `${dice}d${sides}+2d6+${bonus}`,
      `${dice + 1}d${sides}kh${dice}+${bonus}`,
      `(${dice}d${sides}+${bonus})*2`,
    ][at % 6]!;
  });
}

/** The two generators differ, so rolls can agree only on average: over all the expressions, with the exact mean. */
function checkRolls(
  expressions: readonly string[],
  name: string,
  rollOne: (text: string, seed: number) => number,
): void {
  const passes = 10;
  let rolled = 0;
  let expected = 0;
  for (let seed = 0; seed < passes * expressions.length; seed++) {
    const text = expressions[seed % expressions.length]!;
    rolled += rollOne(text, seed);
    expected += orThrow(diceMean(text));
  }
  assert(Math.abs(rolled / expected - 1) < 0.01, `${name} rolled ${rolled} in all, not about ${expected}`);
}

function compareRolls(): Promise<Row> {
  const expressions = mixedExpressions(2000);
  assert.equal(new Set(expressions).size, expressions.length);
  const roller = new rollerParser.DiceRoller();
  const contender = (name: string, rollOne: (text: string, seed: number) => number): Contender => {
    checkRolls(expressions, name, rollOne);
    return { name, operations: expressions.length, run: () => expressions.map(rollOne) };
  };
  return compare(
    'Seed, parse and roll one of 2,000 distinct expressions',
    contender('Woundbook', (text, seed) => orThrow(roll(text, seed))),
    [contender('dice-roller-parser', (text) => roller.rollValue(text))],
    TARGET,
  );
}

function parsed(text: string): PeerChances {
  pmfCache.clear();
  return parse(text);
}

let builds = 0;

/** One of the builder's caches cannot be cleared. A new tolerance, too small to prune anything, misses it instead. */
function built(builder: RollBuilder): PeerChances {
  builderPMFCache.clear();
  return builder.toPMF(++builds * 1e-300);
}

function compareDistributions(text: string, builder: RollBuilder, { parses = true } = {}): Promise<Row> {
  const { min, chances } = orThrow(diceDistribution(text));
  const contender = (name: string, run: () => PeerChances): Contender => {
    const theirs = run();
    chances.forEach((chance, at) => {
      assert(Math.abs(theirs.pAt(min + at) - chance) < 1e-12, `${name} disagrees on ${text} at ${min + at}`);
    });
    return { name, run };
  };
  return compare(
    `Distribution of ${text}`,
    { name: 'Woundbook', run: () => orThrow(diceDistribution(text)) },
    [
      contender('@yipe/dice (builder)', () => built(builder)),
      ...(parses ? [contender('@yipe/dice (parser)', () => parsed(text))] : []),
    ],
    TARGET,
  );
}

export async function benchDice(): Promise<void> {
  setCachingEnabled(false);
  const rows = [
    await compareRolls(),
    await compareDistributions('100d6', pool(100).d(6)),
    await compareDistributions('40d12+20d8', pool(40).d(12).plus(pool(20).d(8))),
    await compareDistributions('20d20kh10', pool(20).d(20).keepHighest(20, 10), { parses: false }),
  ];
  printRows('Dice', rows);
}
