import { refuse } from '../input/refusal.ts';
import { plusBonus } from './build.ts';
import { checkCost, meanSteps, span, steps } from './cost.ts';
import { isCompound, type Dice } from './dice.ts';
import { chancesAtLeast, distribution } from './distribution.ts';
import { DICE_LIMITS, grouped } from './limits.ts';
import { mean } from './mean.ts';

/** Chances kept at once, at 8 bytes each. */
const MOST_KEPT = 4_000_000;
/** What keeping one table costs beyond its chances, counted as chances. */
const TABLE_OVERHEAD = 100;

/** One pool of like dice is worked out in a few passes over its totals. */
const PER_FLAT_TOTAL = 32;

/** Answers for the many dice of one range. Dice that differ only in their bonus share their work, and the whole is limited. */
export class DiceBatch {
  readonly #atLeast = new Map<string, Float64Array>();
  #kept = 0;
  #steps = 0;

  chanceAtLeast(dice: Dice, total: number): number {
    const body = plusBonus(dice, -dice.bonus);
    const chances = this.#atLeast.get(body.text) ?? this.#work(dice, body.text);
    return chances[Math.max(0, Math.ceil(total) - dice.min)] ?? 0;
  }

  mean(dice: Dice): number {
    if (isCompound(dice)) this.#spend(meanSteps(dice));
    return mean(dice);
  }

  #work(dice: Dice, key: string): Float64Array {
    checkCost(dice, 'dice');
    this.#spend(isCompound(dice) ? steps(dice) : span(dice) * PER_FLAT_TOTAL);
    const chances = chancesAtLeast(distribution(dice));
    if (this.#kept > MOST_KEPT) {
      this.#atLeast.clear();
      this.#kept = 0;
    }
    this.#kept += chances.length + TABLE_OVERHEAD;
    this.#atLeast.set(key, chances);
    return chances;
  }

  #spend(more: number): void {
    this.#steps += more;
    if (this.#steps <= DICE_LIMITS.rangeSteps) return;
    const expected = `at most ${grouped(DICE_LIMITS.rangeSteps)} in one call; use fewer or smaller dice`;
    refuse("The range's steps of arithmetic so far", Math.round(this.#steps), expected, { code: 'too-large' });
  }
}
