import type { Cell, Range } from '@woundbook/engine';
import { inUse, type Book, type Shown } from './book.ts';
import { undecided } from './corrections.ts';
import { poolsOf, shownFor } from './shown.ts';

const TITLE = 'Status as plain values, for when the add-in is not there. Woundbook rewrites the table below.';
const STAMP = /(\d+) rows?, as of log row (\d+) \((\w+)\)\.$/;

function overlaid([header = [], ...rows]: Range, [shownHeader = [], ...shownRows]: Range): Range {
  const shown = new Map(shownRows.map((row) => [row[0], row]));
  return [
    header,
    ...rows.map((row) => row.map((cell, at) => shown.get(row[0])?.[shownHeader.indexOf(header[at])] ?? cell)),
  ];
}

/**
 * What Snapshot holds for a book's status table. Its title says which rows that came from. Pools that were `shown`
 * otherwise stay as they were, since the GM has yet to choose.
 */
export function snapshotOf(book: Book, status: Range, shown?: Shown): { title: string; table: Range } {
  const earlier = undecided(book, shown, status);
  const table = earlier ? overlaid(status, earlier.table) : status;
  const { rows, check } = shownFor(book, table, earlier?.rows);
  const count = table.length - 1;
  return { table, title: `${TITLE} ${count} ${count === 1 ? 'row' : 'rows'}, as of log row ${rows} (${check}).` };
}

export interface FoundSnapshot {
  /** The row of the title, or of an empty cell that will do for it, or -1. */
  readonly titleAt: number;
  /** Only the rows that Woundbook wrote. What follows them is the GM's. */
  readonly table: Range;
  /** Absent before format 3. */
  readonly shown: Shown | undefined;
}

/** `cells` start at the top of the sheet, in the table's first column. Its header is in row `top` of them. */
export function readSnapshot(cells: Range, top: number): FoundSnapshot {
  const above = cells.slice(0, top).map(([cell]) => (typeof cell === 'string' ? cell : '?'));
  const titled = above.findIndex((text) => text.startsWith(TITLE));
  const [, count = Infinity, rows, check] = STAMP.exec(above[titled] ?? '') ?? [];
  const [header = [], ...under] = cells.slice(top, top + 1 + Number(count));
  const width = header.indexOf('Problems') + 1;
  const isOurs = (row: readonly Cell[]) =>
    (typeof row[1] === 'number' && typeof row[2] === 'number') || inUse(row.slice(width - 2, width));
  const end = under.findIndex((row) => !isOurs(row));
  const table = [header, ...under.slice(0, end < 0 ? undefined : end)].map((row) => row.slice(0, width));
  return {
    titleAt: titled < 0 ? above.lastIndexOf('') : titled,
    table,
    shown: check === undefined ? undefined : { table: poolsOf(table), rows: Number(rows), check },
  };
}
