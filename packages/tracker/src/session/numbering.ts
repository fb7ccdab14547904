import type { CreatureStatus, RosterEntry } from '@woundbook/engine';

const NUMBERED = /^(.*?)(?: (\d+))?$/;

/** A second batch of goblins goes on from the first. Its copies get a row each, since a count always numbers from 1. */
export function numberedOn(entries: readonly RosterEntry[], creatures: readonly CreatureStatus[]): RosterEntry[] {
  const highest = new Map<string, number>();
  function note(name: string, count = 1) {
    const [, stem = '', number = count] = NUMBERED.exec(name.toLowerCase()) ?? [];
    highest.set(stem, Math.max(highest.get(stem) ?? 0, Number(number)));
  }
  for (const { name } of creatures) note(name);
  return entries.flatMap((entry) => {
    const name = entry.name.trim();
    const count = Number(entry.count || 1);
    const last = highest.get(name.toLowerCase());
    if (!Number.isInteger(count) || count < 1 || count > 1000) return entry;
    note(name, (last ?? 0) + count);
    if (last === undefined) return entry;
    return Array.from({ length: count }, (_, at) => ({ ...entry, name: `${name} ${last + at + 1}`, count: undefined }));
  });
}
