import type { RosterEntry } from '../roster/columns.ts';
import { readText } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { copiesIn, FreeNames } from '../ledger/free-names.ts';

/** The same entries, each with a name of its own: a second `Ogre` becomes `Ogre (2)`. */
export function nameApart(entries: readonly RosterEntry[]): Result<RosterEntry[]> {
  return attempt(() => {
    if (!Array.isArray(entries)) refuse('entries', entries, 'a list of roster entries');
    const names = new FreeNames();
    const named = entries.map((entry: RosterEntry) => ({ ...entry, name: readText('Name', entry?.name) }));
    for (const { name } of named) names.reserve(name);
    return named.map((entry) => ({ ...entry, name: names.setApart(entry.name, copiesIn(entry.count)) }));
  });
}
