import { toNumber } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { fold } from '../input/words.ts';
import type { Printed } from './printed.ts';

function copies(count: string | undefined): number {
  return Math.min(Math.max(Math.floor(toNumber(count) ?? 1), 1), LIMITS.creatures);
}

/** A log has to tell its targets apart, and it ignores case and punctuation. The second `Ogre` becomes `Ogre (2)`. */
export function makeNamesDistinct(creatures: readonly Printed[]): void {
  const keys = creatures.map(({ fields }) => fold(fields.name || 'Unnamed') || (fields.name ?? ''));
  const taken = new Set(keys);
  const lastNumber = new Map<string, number>();
  creatures.forEach(({ fields, notes }, at) => {
    const key = keys[at] ?? '';
    const last = lastNumber.get(key);
    if (!fields.name) notes.push('Found no name.');
    else if (last !== undefined) notes.push(`Renamed, as another creature is called ${fields.name}.`);
    fields.name ||= 'Unnamed';
    // A Count numbers its own copies.
    let number = last === undefined ? copies(fields.count) : last + 1;
    if (last !== undefined) {
      while (taken.has(`${key}${number}`)) number++;
      taken.add(`${key}${number}`);
      fields.name = `${fields.name} (${number})`;
    }
    lastNumber.set(key, number);
  });
}
