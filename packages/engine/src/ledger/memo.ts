import type { Cell } from '../input/cell.ts';
import { Refusal } from '../input/refusal.ts';

/** A log repeats a few cells many times, so each different cell is read, or refused, once. */
export class Memo<T extends object> {
  readonly #read: (cell: Cell) => T;
  readonly #known = new Map<Cell, T>();
  readonly #refused = new Map<Cell, Refusal>();
  /** Most cells are blank, and this spares them the lookup. */
  #blank: T | undefined;

  constructor(read: (cell: Cell) => T) {
    this.#read = read;
  }

  get(cell: Cell): T {
    if (cell === '' || cell === null || cell === undefined || cell === 0) return (this.#blank ??= this.#learn(''));
    return this.#known.get(cell) ?? this.#learn(cell);
  }

  #learn(cell: Cell): T {
    const refused = this.#refused.get(cell);
    if (refused) throw refused;
    try {
      const value = this.#read(cell);
      this.#known.set(cell, value);
      return value;
    } catch (thrown) {
      if (thrown instanceof Refusal) this.#refused.set(cell, thrown);
      throw thrown;
    }
  }
}
