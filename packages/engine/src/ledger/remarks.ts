/** Remarks about log rows. A long log could make any number, so only some are kept and the rest are counted. */
export class Remarks {
  readonly #kept: string[] = [];
  readonly #most: number;
  #more = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** The newest are kept, since the GM is working at the foot of the log. */
  add(text: string): void {
    if (this.#kept.push(text) <= this.#most) return;
    this.#kept.shift();
    this.#more += 1;
  }

  list(): string[] {
    return this.#more > 0
      ? [...this.#kept, `And ${this.#more} more in earlier rows; the history shows each.`]
      : [...this.#kept];
  }
}
