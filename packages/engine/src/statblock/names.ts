import { LIMITS } from '../input/limits.ts';
import { copiesIn, type FreeNames } from '../ledger/free-names.ts';
import type { Printed } from './printed.ts';

/** A name further down is kept for its owner. */
export function reserveName(names: FreeNames, name: unknown): void {
  if (typeof name === 'string') names.reserve(name.slice(0, LIMITS.cellText));
}

/** A log has to tell its targets apart, so the second `Ogre` becomes `Ogre (2)`. */
export function makeDistinct(names: FreeNames, { fields, notes }: Printed): void {
  const name = names.setApart(fields.name || 'Unnamed', copiesIn(fields.count));
  if (!fields.name) notes.push('Found no name.');
  else if (name !== fields.name) notes.push(`Renamed, as another creature is called ${fields.name}.`);
  fields.name = name;
}
