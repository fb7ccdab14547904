import { LIMITS } from '../input/limits.ts';

export const DICE_LIMITS = {
  /** Characters in an expression. */
  text: LIMITS.diceText,
  /** Dice that one roll can throw. */
  dice: LIMITS.dice,
  sides: LIMITS.sides,
  /** The size of any number or total. It leaves room for a thousand such totals to add up to a safe integer. */
  total: 1_000_000_000_000,
  /** Whole numbers from the lowest total of a distribution to the highest. */
  totals: 2_000_000,
  /** Steps of arithmetic to work out a distribution: about a second's worth. */
  steps: 500_000_000,
  /** The same for all the dice of one range together. */
  rangeSteps: 1_000_000_000,
} as const;

/** `1,000`, whatever the locale. */
export function grouped(limit: number): string {
  return String(limit).replace(/\B(?=(?:\d{3})+$)/g, ',');
}
