import { codeOf, hasAdvice } from './cells.ts';

/**
 * Whether writes are made as one step of Excel's undo. Excel may refuse a group, by name or with an internal error,
 * so after one failure that has no other cause, none is asked for again.
 */
export class UndoGroups {
  /** Since ExcelApi 1.20. Before it, any write clears the GM's undo stack. */
  readonly keepsUndo: boolean;
  #works: boolean;

  constructor(keepsUndo: boolean) {
    this.keepsUndo = this.#works = keepsUndo;
  }

  get options(): Excel.RunOptions {
    return this.#works ? { mergeUndoGroup: true } : {};
  }

  /** Hears how a write failed, and gives whether a group may have been the cause. */
  failed(thrown: unknown): boolean {
    const suspect = this.#works && codeOf(thrown) !== undefined && !hasAdvice(thrown);
    if (suspect) this.#works = false;
    return suspect;
  }
}
