import type { Dice } from '../dice/index.ts';

/** Dice that may not have been rolled yet, as in a log row without its `Roll`. */
export interface PendingChance {
  /** The total of `dice`. */
  total(name: string, dice: Dice): number | undefined;
  /** Whether a d20 shows `need` or more. `need` may lie outside 1 to 20. */
  check(name: string, need: number): boolean | undefined;
}

/** Where a rule's dice come from: a seed, the GM, or an enumeration of every outcome. */
export interface Chance extends PendingChance {
  total(name: string, dice: Dice): number;
  check(name: string, need: number): boolean;
  /** Where a save may be given as made or failed, in place of its d20. */
  save?(): number | boolean;
}
