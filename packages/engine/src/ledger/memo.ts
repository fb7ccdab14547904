import type { Cell } from '../input/cell.ts';
import { inColumn, Refusal } from '../input/refusal.ts';
import type { LogKey } from './log-columns.ts';

/** Far more different cells than a real log has in one column. Past that it starts afresh, so its memory is bounded. */
const MOST_KEPT = 8192;

function keep<T>(kept: Map<Cell, T>, cell: Cell, value: T): void {
  if (kept.size === MOST_KEPT) kept.clear();
  kept.set(cell, value);
}

/** A log repeats a few cells many times, so each different cell is read, or refused, once. */
export class Memo<T extends object> {
  readonly #read: (cell: Cell) => T;
  readonly #known = new Map<Cell, T>();
  readonly #refused = new Map<Cell, Refusal>();
  /** Most cells are blank, and this spares them the lookup. */
  #blank: T | undefined;
  /** Likewise for the numbers below 256, which most amounts are. */
  readonly #small: (T | undefined)[] = [];

  constructor(column: LogKey, read: (cell: Cell) => T) {
    this.#read = (cell) => inColumn(column, () => read(cell));
  }

  get(cell: Cell): T {
    // Asking the type first makes each comparison after it a cheap one.
    if (typeof cell === 'string') {
      if (cell.length > 0) return this.#known.get(cell) ?? this.#learn(cell);
    } else if (typeof cell === 'number' && cell === (cell & 0xff)) {
      if (cell !== 0) return (this.#small[cell] ??= this.#learn(cell));
    } else if (cell !== null && cell !== undefined) {
      return this.#known.get(cell) ?? this.#learn(cell);
    }
    return (this.#blank ??= this.#learn(''));
  }

  #learn(cell: Cell): T {
    const refused = this.#refused.get(cell);
    if (refused) throw refused;
    try {
      const value = this.#read(cell);
      keep(this.#known, cell, value);
      return value;
    } catch (thrown) {
      if (thrown instanceof Refusal) keep(this.#refused, cell, thrown);
      throw thrown;
    }
  }
}
