import { refuse } from '../input/refusal.ts';
import { isCompound, keptOf, type Compound, type Dice } from './dice.ts';
import { DICE_LIMITS, grouped } from './limits.ts';

/** Steps charged for each total of each array made, and for each chance that needs logarithms. */
const PER_TOTAL = 8;
const PER_LOGARITHM = 30;

export function span(dice: Dice): number {
  return dice.max - dice.min + 1;
}

/** No fewer than the totals that can come up. `1d4x10` spans 31 but has 4. */
export function outcomes(dice: Dice): number {
  const pairs = isCompound(dice) && (dice.kind === 'sum' || dice.kind === 'product' || dice.kind === 'negative');
  return pairs ? Math.min(span(dice), outcomes(dice.left) * outcomes(dice.right)) : span(dice);
}

function flatSteps(count: number, sides: number): number {
  return (count * count * sides) / 3;
}

function combiningSteps({ kind, left, right, sides }: Compound): number {
  if (kind === 'sum') return Math.min(outcomes(left) * span(right), outcomes(right) * span(left));
  if (kind === 'product' || kind === 'negative') return outcomes(left) * span(right);
  if (kind === 'repeat') {
    const passes = (left.max * left.max * span(right)) / 2;
    return right.kind === 'flat'
      ? passes + flatSteps(left.max * right.count, right.sides)
      : passes * (outcomes(right) + PER_TOTAL);
  }
  let steps = 0;
  for (let rolled = left.min; rolled <= left.max; rolled++) {
    steps += (keptOf(kind, right.bonus, rolled) * sides) ** 2 / 2 + 2 * rolled * sides * PER_LOGARITHM;
  }
  return steps;
}

/** No fewer than the steps of arithmetic that a distribution takes. */
export function steps(dice: Dice): number {
  if (span(dice) > DICE_LIMITS.totals) return Infinity;
  const own = isCompound(dice)
    ? steps(dice.left) + steps(dice.right) + combiningSteps(dice)
    : flatSteps(dice.count, dice.sides);
  return own + span(dice) * PER_TOTAL;
}

/** The same for a mean, which is work only where dice are kept or dropped. */
export function meanSteps(dice: Dice): number {
  if (!isCompound(dice)) return 0;
  const { kind, left, right, sides } = dice;
  const isSelection = kind === 'kh' || kind === 'kl' || kind === 'dh' || kind === 'dl';
  return isSelection ? steps(left) + left.max * sides * PER_TOTAL : meanSteps(left) + meanSteps(right);
}

/** Refuses, before anything is allocated, dice whose distribution would take too much memory or time. */
export function checkCost(dice: Dice, field: string): void {
  if (span(dice) > DICE_LIMITS.totals) {
    const expected = `dice that span at most ${grouped(DICE_LIMITS.totals)} totals, for exact chances`;
    refuse(field, dice.text, expected, `which spans ${grouped(span(dice))}`);
  }
  if (steps(dice) > DICE_LIMITS.steps) {
    const expected = `fewer or smaller dice, whose exact chances take at most ${grouped(DICE_LIMITS.steps)} steps`;
    refuse(field, dice.text, expected, 'which is too much to work out in about a second');
  }
}
