/** Which dice of a pool count. A drop is kept apart from a keep because the size of the pool may be rolled. */
export type Selection = 'kh' | 'kl' | 'dh' | 'dl';

/**
 * A dice expression: a body of one `kind`, plus a `bonus`.
 *
 * - `flat`: `count` dice of `sides`. A whole number has none.
 * - `sum`, `product`: `left` plus, or times, `right`.
 * - `negative`: minus `right`. Its `left` is -1, so it is worked out as a product.
 * - `repeat`: the sum of `left` separate rolls of `right`.
 * - a selection: `left` dice of `sides`, of which `right`, a whole number, are kept or dropped.
 */
export interface Dice {
  /** Canonical notation, such as `2d6+9`. */
  readonly text: string;
  readonly min: number;
  readonly max: number;
  /** The dice that add to the total, for rules that count dice. A rolled count is taken as its mean, rounded down. */
  readonly count: number;
  /** The most dice that one roll can throw, dropped dice included. */
  readonly thrown: number;
  readonly kind: 'flat' | 'sum' | 'negative' | 'product' | 'repeat' | Selection;
  readonly bonus: number;
  readonly sides: number;
  readonly left: Dice | undefined;
  readonly right: Dice | undefined;
}

/** Every kind but `flat` has both operands. */
export interface Compound extends Dice {
  readonly kind: Exclude<Dice['kind'], 'flat'>;
  readonly left: Dice;
  readonly right: Dice;
}

export function isCompound(dice: Dice): dice is Compound {
  return dice.kind !== 'flat';
}

export function isConstant(dice: Dice): boolean {
  return dice.thrown === 0;
}

/** How many of `rolled` dice count, when `selected` of them are kept or dropped. */
export function keptOf(selection: Selection, selected: number, rolled: number): number {
  return selection === 'kh' || selection === 'kl' ? Math.min(selected, rolled) : Math.max(rolled - selected, 0);
}

export function keepsHighest(selection: Selection): boolean {
  return selection === 'kh' || selection === 'dl';
}
