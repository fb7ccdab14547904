import {
  chanceAtLeast,
  distribution,
  mean,
  parseDice,
  rollDice,
  seededRandom,
  type Dice,
  type Distribution,
} from '../dice/index.ts';
import { readSeed } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';

function read(notation: string): Dice {
  return typeof notation === 'string'
    ? parseDice(notation)
    : refuse('dice', notation, 'dice notation, such as "2d6+3"');
}

/** Rolls dice such as `2d6+3`. The same seed always gives the same roll. */
export function roll(notation: string, seed: number | string): Result<number> {
  return attempt(() =>
    rollDice(
      read(notation),
      seededRandom(seed === undefined ? refuse('seed', seed, 'a number or a word') : readSeed('seed', seed)),
    ),
  );
}

/** The exact average. */
export function diceMean(notation: string): Result<number> {
  return attempt(() => mean(read(notation)));
}

/** The exact chance of rolling `atLeast` or more. */
export function diceChance(notation: string, atLeast: number): Result<number> {
  return attempt(() =>
    chanceAtLeast(
      distribution(read(notation)),
      Number.isFinite(atLeast) ? atLeast : refuse('atLeast', atLeast, 'a number'),
    ),
  );
}

/** The exact chance of every total: `chances[0]` is that of `min`. */
export function diceDistribution(notation: string): Result<Distribution> {
  return attempt(() => distribution(read(notation)));
}
