import { isCompound, keepsHighest, keptOf, type Compound, type Dice, type Selection } from './dice.ts';
import { DICE_LIMITS } from './limits.ts';
import type { Random } from './random.ts';

const PER_DRAW = 2 ** -32;

/**
 * Dice this small are rolled two to a draw. That shares 2^32 values among at most 2^12 outcomes,
 * so no outcome is off its fair chance by more than one part in a million.
 */
const PAIRED_SIDES = 64;

/** How many dice show each face. All zero between rolls. */
const showing = new Uint16Array(DICE_LIMITS.sides + 1);

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return (random.next() >>> 0) * PER_DRAW;
}

export function rollDie(sides: number, random: Random): number {
  return ((fraction(random) * sides) | 0) + 1;
}

function rollFlat(count: number, sides: number, random: Random): number {
  let total = 0;
  if (sides <= PAIRED_SIDES) {
    for (; count > 1; count -= 2) {
      const drawn = fraction(random) * sides;
      const first = drawn | 0;
      total += first + (((drawn - first) * sides) | 0) + 2;
    }
  }
  for (; count > 0; count--) total += rollDie(sides, random);
  return total;
}

function rollSelected(rolled: number, sides: number, selection: Selection, selected: number, random: Random): number {
  for (let at = 0; at < rolled; at++) showing[rollDie(sides, random)]!++;
  const step = keepsHighest(selection) ? -1 : 1;
  let wanted = keptOf(selection, selected, rolled);
  let total = 0;
  for (let face = step < 0 ? sides : 1, unseen = rolled; unseen > 0; face += step) {
    const found = showing[face]!;
    const kept = Math.min(found, wanted);
    total += kept * face;
    wanted -= kept;
    unseen -= found;
    showing[face] = 0;
  }
  return total;
}

function rollBody({ kind, left, right, sides }: Compound, random: Random): number {
  const first = rollDice(left, random);
  if (kind === 'sum') return first + rollDice(right, random);
  if (kind === 'product' || kind === 'negative') return first * rollDice(right, random);
  if (kind !== 'repeat') return rollSelected(first, sides, kind, right.bonus, random);
  let total = 0;
  for (let at = 0; at < first; at++) total += rollDice(right, random);
  return total;
}

export function rollDice(dice: Dice, random: Random): number {
  return dice.bonus + (isCompound(dice) ? rollBody(dice, random) : rollFlat(dice.count, dice.sides, random));
}
