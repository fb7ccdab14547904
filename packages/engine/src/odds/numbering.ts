/** Numbers things in the order that they are first seen. */
export function numberOf<T>(seen: T[], thing: T): number {
  const at = seen.indexOf(thing);
  return at < 0 ? seen.push(thing) - 1 : at;
}

/**
 * Numbers lists of digits, all of one length, from 1.
 * It is a hash table of our own, since a `Map` takes no list as a key and joining one into text costs more than a rule.
 */
export class Numbering {
  /** One more than the highest number given. */
  length = 1;
  /** Every list, end to end. */
  readonly #seen: number[] = [];
  #slots = new Int32Array(256);

  of(digits: readonly number[]): number {
    const width = digits.length;
    if (2 * this.length > this.#slots.length) {
      this.#slots = new Int32Array(4 * this.#slots.length);
      for (let known = 1; known < this.length; known++)
        this.#slots[this.#slotOf(this.#seen, (known - 1) * width, width)] = known;
    }
    const slot = this.#slotOf(digits, 0, width);
    if (this.#slots[slot] === 0) {
      this.#seen.push(...digits);
      this.#slots[slot] = this.length++;
    }
    return this.#slots[slot]!;
  }

  #slotOf(digits: readonly number[], from: number, width: number): number {
    const slots = this.#slots;
    const seen = this.#seen;
    let hash = 0;
    for (let at = 0; at < width; at++) hash = Math.imul(hash + digits[from + at]!, 0x2c9277b5);
    for (hash >>>= 11; ; hash++) {
      const slot = hash & (slots.length - 1);
      if (slots[slot] === 0) return slot;
      const start = (slots[slot]! - 1) * width;
      let at = 0;
      while (at < width && seen[start + at] === digits[from + at]) at++;
      if (at === width) return slot;
    }
  }
}

/** Reads every field of some pools as a digit, for a rule set that does not say which of them matter. */
export function everyField(): (pools: object) => number[] {
  const seen: string[] = [];
  const known = new Map<unknown, number>();
  const digitOf = (value: unknown) => {
    if (typeof value === 'number') return value;
    if (!known.has(value))
      known.set(
        value,
        numberOf(
          seen,
          JSON.stringify(value, (key, it: unknown) => (key === 'stances' ? undefined : it)),
        ),
      );
    return known.get(value)!;
  };
  return (pools) => Object.values(pools).map(digitOf);
}
