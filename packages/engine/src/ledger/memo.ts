import type { Cell } from '../input/cell.ts';
import { Refusal } from '../input/refusal.ts';

/** A log repeats a few cells many times, so each different cell is read, or refused, once. */
export function memo<T>(read: (cell: Cell) => T): (cell: Cell) => T {
  const known = new Map<Cell, { value: T; refusal: undefined } | { value: undefined; refusal: Refusal }>();
  return (cell) => {
    let entry = known.get(cell);
    if (entry === undefined) {
      try {
        entry = { value: read(cell), refusal: undefined };
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        entry = { value: undefined, refusal: thrown };
      }
      known.set(cell, entry);
    }
    if (entry.refusal) throw entry.refusal;
    return entry.value;
  };
}
