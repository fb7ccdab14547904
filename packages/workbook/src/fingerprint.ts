import hash from '@emotion/hash';
import type { Cell, Range } from '@woundbook/engine';
import { logEntries, rosterEntries } from './rows.ts';

/** A few characters that stand for some cells. A number and its text are alike, as a sheet may turn one into the other. */
export function fingerprint(cells: readonly Cell[]): string {
  return hash(JSON.stringify(cells.map((cell) => (typeof cell === 'number' ? `${cell}` : cell))));
}

const READERS = {
  log: logEntries,
  roster: rosterEntries,
  rulings: (table: Range) => table.slice(1).map(([name, value]) => (name ? { name, value } : {})),
};

const PRINTS = new WeakMap<readonly Cell[], string>();

/**
 * A fingerprint of what the rules read in each row that has any such thing. The GM's own columns are left out, since
 * their formulas and notes change without us, and the order of the columns makes no difference.
 */
export function rowPrints(name: keyof typeof READERS, [header = [], ...rows]: Range): string[] {
  const unseen = rows.filter((row) => !PRINTS.has(row));
  READERS[name]([header, ...unseen]).forEach((entry, at) => {
    const cells = Object.entries<Cell>(entry).sort(([one], [other]) => (one < other ? -1 : 1));
    PRINTS.set(unseen[at]!, cells.length > 0 ? fingerprint(cells.flat()) : '');
  });
  return rows.map((row) => PRINTS.get(row)!).filter(Boolean);
}
