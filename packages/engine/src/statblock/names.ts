import { toNumber } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { fold } from '../input/words.ts';
import type { Printed } from './printed.ts';

function copies(count: string | undefined): number {
  return Math.min(Math.max(Math.floor(toNumber(count) ?? 1), 1), LIMITS.creatures);
}

/** A log has to tell its targets apart, and it ignores case and punctuation. The second `Ogre` becomes `Ogre (2)`. */
export class DistinctNames {
  /** For each name given, the last number that it has had. */
  readonly #lastNumber = new Map<string, number>();

  readonly #taken = new Set<string>();

  /** A name further down is kept for its owner. */
  reserve(name: unknown): void {
    if (typeof name === 'string') this.#taken.add(fold(name.slice(0, LIMITS.cellText)));
  }

  makeDistinct({ fields, notes }: Printed): void {
    const key = fold(fields.name || 'Unnamed') || (fields.name ?? '');
    const last = this.#lastNumber.get(key);
    if (!fields.name) notes.push('Found no name.');
    else if (last !== undefined) notes.push(`Renamed, as another creature is called ${fields.name}.`);
    fields.name ||= 'Unnamed';
    // A Count numbers its own copies.
    let number = last === undefined ? copies(fields.count) : last + 1;
    if (last !== undefined) {
      while (this.#taken.has(`${key}${number}`)) number++;
      this.#taken.add(`${key}${number}`);
      fields.name = `${fields.name} (${number})`;
    }
    this.#lastNumber.set(key, number);
  }
}
