import { checkCost, outcomes, span } from './cost.ts';
import { isCompound, keepsHighest, keptOf, type Compound, type Dice, type Selection } from './dice.ts';
import { addWeighted, flatChances, GrowingPool, highestChances } from './pools.ts';

export interface Distribution {
  readonly min: number;
  /** The chance of each total, from `min` up. */
  readonly chances: Float64Array;
}

/** Every pair is added directly: a Fourier transform would bury the tails in rounding error. Zeros in `sparse` are free. */
function convolve(sparse: Float64Array, dense: Float64Array): Float64Array {
  const chances = new Float64Array(sparse.length + dense.length - 1);
  for (let at = 0; at < sparse.length; at++) {
    if (sparse[at] !== 0) addWeighted(chances, at, dense, dense.length, sparse[at]!);
  }
  return chances;
}

function sumChances({ left, right }: Compound): Float64Array {
  return outcomes(left) * span(right) < outcomes(right) * span(left)
    ? convolve(chancesOf(left), chancesOf(right))
    : convolve(chancesOf(right), chancesOf(left));
}

function productChances(dice: Compound): Float64Array {
  const { left, right } = dice;
  const lowest = dice.min - dice.bonus;
  const chances = new Float64Array(span(dice));
  const factors = chancesOf(right);
  chancesOf(left).forEach((weight, index) => {
    if (weight === 0) return;
    const total = left.min + index;
    for (let at = 0; at < factors.length; at++) chances[total * (right.min + at) - lowest]! += weight * factors[at]!;
  });
  return chances;
}

function repeatChances(dice: Compound): Float64Array {
  const { left: times, right: each } = dice;
  const lowest = dice.min - dice.bonus;
  const chances = new Float64Array(span(dice));
  const weights = chancesOf(times);
  const once = isCompound(each) ? chancesOf(each) : undefined;
  const sum = new GrowingPool(once ? 1 : times.max * (span(each) - 1) + 1);
  for (let rolls = 0; ; rolls++) {
    if (rolls >= times.min)
      addWeighted(chances, rolls * each.min - lowest, sum.chances, sum.length, weights[rolls - times.min]!);
    if (rolls === times.max) return chances;
    if (once) {
      sum.chances = convolve(once, sum.chances);
      sum.length = sum.chances.length;
    } else for (let added = 0; added < each.count; added++) sum.add(each.sides);
  }
}

function selectedChances(dice: Compound, selection: Selection): Float64Array {
  const { left: rolled, right: selected, sides } = dice;
  const chances = new Float64Array(span(dice));
  chancesOf(rolled).forEach((weight, index) => {
    const kept = keptOf(selection, selected.bonus, rolled.min + index);
    const pool = highestChances(rolled.min + index, sides, kept);
    if (!keepsHighest(selection)) pool.reverse();
    addWeighted(chances, kept - (dice.min - dice.bonus), pool, pool.length, weight);
  });
  return chances;
}

function chancesOf(dice: Dice): Float64Array {
  if (!isCompound(dice)) return flatChances(dice.count, dice.sides);
  switch (dice.kind) {
    case 'sum':
      return sumChances(dice);
    case 'negative':
    case 'product':
      return productChances(dice);
    case 'repeat':
      return repeatChances(dice);
    default:
      return selectedChances(dice, dice.kind);
  }
}

/** The exact chance of every total. Refuses dice that are past `DICE_LIMITS.totals` or `DICE_LIMITS.steps`. */
export function distribution(dice: Dice, field = 'dice'): Distribution {
  checkCost(dice, field);
  return { min: dice.min, chances: chancesOf(dice) };
}

/**
 * Sums from the highest total down to index `first`, so that a far tail keeps its digits. Rounding error is carried
 * along (Kahan's method), which makes ten faces of a d20 exactly 0.5.
 */
function sumDown(chances: Float64Array, first: number, running?: Float64Array): number {
  let sum = 0;
  let excess = 0;
  for (let at = chances.length - 1; at >= first; at--) {
    const chance = chances[at]!;
    if (chance > 0) {
      const next = sum + (chance - excess);
      excess = next - sum - (chance - excess);
      sum = next;
    }
    if (running) running[at] = Math.min(sum, 1);
  }
  return Math.min(sum, 1);
}

export function chanceAtLeast({ min, chances }: Distribution, total: number): number {
  return total <= min ? 1 : sumDown(chances, Math.ceil(total) - min);
}

/** The chance of each total or more, from `min` up. */
export function chancesAtLeast({ chances }: Distribution): Float64Array {
  const running = new Float64Array(chances.length);
  sumDown(chances, 1, running);
  running[0] = 1;
  return running;
}
