import type { Fix, RosterChange, RosterEntry } from '@woundbook/engine';

/** A fix that the reader has taken. The pasted text stays as it was, so the list is all that undoing needs. */
export interface Taken extends Pick<Fix, 'change' | 'changes'> {
  readonly encounter: string;
}

/** `undefined` for text that is no such list, as an address cut short would give. */
export function readFixes(text: string): Taken[] | undefined {
  try {
    const taken = JSON.parse(text || '[]') as Taken[];
    return taken.every(({ changes }) => changes.every(({ row, set }) => row > 0 && set)) ? taken : undefined;
  } catch {
    return undefined;
  }
}

export function writeFixes(taken: readonly Taken[]): string {
  return taken.length > 0 ? JSON.stringify(taken) : '';
}

/** Rows are numbered as under a header. */
export function withChanges(entries: readonly RosterEntry[], changes: readonly RosterChange[]): RosterEntry[] {
  return entries.flatMap((entry, at) => {
    const change = changes.find(({ row }) => row === at + 2);
    return { ...entry, ...change?.set };
  });
}
