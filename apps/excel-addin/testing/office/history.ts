/** Excel's undo stack, which since ExcelApi 1.20 holds an add-in's writes among the GM's own. */
export class History {
  readonly #steps: { readonly group: string | undefined; readonly reversals: (() => void)[] }[] = [];
  #group: string | undefined;
  #isOpen = false;

  get depth(): number {
    return this.#steps.length;
  }

  /** What is recorded next is a step of its own, unless it is in the same `mergeUndoGroup` as the last. */
  begin(group?: string): void {
    this.#group = group;
    this.#isOpen = group !== undefined && this.#steps.at(-1)?.group === group;
  }

  record(reversal: () => void): void {
    if (!this.#isOpen) this.#steps.push({ group: this.#group, reversals: [] });
    this.#isOpen = true;
    this.#steps.at(-1)?.reversals.push(reversal);
  }

  /** For a change that cannot be undone, such as deleting a sheet. No group may hold one. */
  forget(): void {
    if (this.#group) throw new Error('A change that cannot be undone was put in an undo group');
    this.clear();
  }

  clear(): void {
    this.#steps.length = 0;
  }

  /** Ctrl+Z. */
  undo(): void {
    for (const reverse of this.#steps.pop()?.reversals.toReversed() ?? []) reverse();
    this.#isOpen = false;
  }
}
