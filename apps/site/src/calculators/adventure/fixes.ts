import type { RosterChange, RosterEntry } from '@woundbook/engine';

/** A fix that the reader has taken. The pasted text stays as it was, so the list is all that undoing needs. */
export interface Taken {
  /** The rule set that it suits. */
  readonly rules: string;
  /** `was` is the foe's numbers as the fix found them. */
  readonly changes: readonly {
    readonly name: string;
    readonly was: string;
    readonly set: RosterChange['set'];
  }[];
}

function numbersOf(
  { encounter, count, hitDice, hp, con, attack, actions }: RosterEntry,
  set: Taken['changes'][number]['set'],
): string {
  return [encounter, count, hitDice, hp, con, set.attack && attack, set.actions && actions].join('|');
}

export function take(changes: readonly RosterChange[], rules: string, entries: readonly RosterEntry[]): Taken {
  const entryOf = (name: string) => entries.find((it) => it.name === name)!;
  return {
    rules,
    changes: changes.map(({ name, set }) => ({ name, set, was: numbersOf(entryOf(name), set) })),
  };
}

/** `undefined` for text that is no such list, as an address cut short would give. */
export function readFixes(text: string): Taken[] | undefined {
  try {
    const taken = JSON.parse(text || '[]') as Taken[];
    return taken.every(({ changes }) => changes.every(({ name, set }) => name && set)) ? taken : undefined;
  } catch {
    return undefined;
  }
}

export function writeFixes(taken: readonly Taken[]): string {
  return taken.length > 0 ? JSON.stringify(taken) : '';
}

/** A fix for other rules, or for a stat block that has changed since, is not made. It waits, in case they come back. */
export function withFixes(written: readonly RosterEntry[], taken: readonly Taken[], rules: string) {
  let entries = written;
  const made = taken.filter((fix) => {
    const fits = ({ name, was, set }: Taken['changes'][number]) =>
      entries.some((it) => it.name === name && numbersOf(it, set) === was);
    if (fix.rules !== rules || !fix.changes.every(fits)) return false;
    entries = entries.map((entry) => ({ ...entry, ...fix.changes.find(({ name }) => name === entry.name)?.set }));
    return true;
  });
  return { entries, made };
}
