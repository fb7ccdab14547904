import { rosterColumns } from '@woundbook/engine';
import type { Correction } from '@woundbook/engine/sheet';
import { logRows, valueOf, type Book } from '@woundbook/workbook';
import type { Splice } from '../store/index.ts';

export { correctionsTo } from '@woundbook/workbook';

/** Those whom this release works out otherwise than they were last shown, when the log had `rows`. */
export interface Corrections {
  readonly changed: readonly Correction[];
  readonly rows: number;
}

/** The splices that put them back, ahead of any rows that have been typed since. */
export function keeping({ roster, log }: Book, { changed, rows }: Corrections): Splice[] {
  const columns: Readonly<Record<string, number>> = valueOf(rosterColumns(roster[0] ?? []));
  const maxima = changed.flatMap(({ row, cells }): Splice[] => {
    const patch = Object.entries(cells).map(([key, value]) => [columns[key], value] as const);
    const patched = Object.assign([...roster[row - 1]!], Object.fromEntries(patch) as object);
    return patch.length > 0 ? [{ table: 'roster', at: row - 1, count: 1, rows: [patched] }] : [];
  });
  const entries = changed.flatMap((it) => it.entries);
  return [...maxima, { table: 'log', at: rows, count: 0, rows: logRows(log[0] ?? [], entries) }];
}
