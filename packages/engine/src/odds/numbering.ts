/** Numbers things in the order that they are first seen. */
export function numberOf<T>(seen: T[], thing: T): number {
  const at = seen.indexOf(thing);
  return at < 0 ? seen.push(thing) - 1 : at;
}

/**
 * Numbers lists of digits, from 1.
 * It is a hash table of our own, since a `Map` takes no list as a key and joining one into text costs more than a rule.
 */
export class Numbering {
  readonly #seen: (readonly number[])[] = [[]];
  #slots = new Int32Array(256);

  /** One more than the highest number given. */
  get length(): number {
    return this.#seen.length;
  }

  of(digits: readonly number[]): number {
    const seen = this.#seen;
    if (2 * seen.length > this.#slots.length) {
      this.#slots = new Int32Array(4 * this.#slots.length);
      for (let known = 1; known < seen.length; known++) this.#slots[this.#slotOf(seen[known]!)] = known;
    }
    return (this.#slots[this.#slotOf(digits)] ||= seen.push(digits) - 1);
  }

  #slotOf(digits: readonly number[]): number {
    const slots = this.#slots;
    const to = digits.length;
    let hash = 0;
    for (let at = 0; at < to; at++) hash = Math.imul(hash + digits[at]!, 0x2c9277b5);
    for (hash >>>= 11; ; hash++) {
      const slot = hash & (slots.length - 1);
      if (slots[slot] === 0) return slot;
      const known = this.#seen[slots[slot]!]!;
      let at = 0;
      while (at < to && known[at] === digits[at]) at++;
      if (at === to) return slot;
    }
  }
}

/** Reads every field of some pools as a digit, for a rule set that does not say which of them matter. */
export function everyField(): (pools: object) => number[] {
  const seen: string[] = [];
  const known = new Map<unknown, number>();
  const digitOf = (value: unknown) => {
    if (typeof value === 'number') return value;
    if (!known.has(value)) known.set(value, numberOf(seen, JSON.stringify(value)));
    return known.get(value)!;
  };
  return (pools) => Object.values(pools).map(digitOf);
}
