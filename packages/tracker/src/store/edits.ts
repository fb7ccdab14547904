import type { Cell, Range } from '@woundbook/engine';
import { inUse, trimmed, type Book } from '@woundbook/workbook';
import { Conflict, type Edit, type Splice, type TableName } from './store.ts';

export const TABLE_NAMES: readonly TableName[] = ['roster', 'log', 'rulings'];

/** The index after a table's last row in use. */
export function endOf(table: Range): number {
  return Math.max(0, table.findLastIndex(inUse)) + 1;
}

/** A column that is formatted as text hands back `"2"` for the 2 that was written to it. */
function cellMatches(found: Cell, expected: Cell): boolean {
  return expected === null || expected === (found ?? '') || (typeof expected === 'number' && found === `${expected}`);
}

export function rowMatches(found: readonly Cell[] | undefined, expected: readonly Cell[]): boolean {
  return (
    found === expected ||
    (found?.length === expected.length && expected.every((cell, at) => cellMatches(found[at], cell)))
  );
}

/** Blank rows at the foot of a table make no difference. */
export function tableMatches(found: Range, expected: Range): boolean {
  return (
    found === expected ||
    (endOf(found) === endOf(expected) && trimmed(expected).every((row, at) => rowMatches(found[at], row)))
  );
}

export function bookMatches(found: Book, expected: Book): boolean {
  return found.rules === expected.rules && TABLE_NAMES.every((name) => tableMatches(found[name], expected[name]));
}

/** The splice that adds rows after a table's last row in use. */
export function appended(book: Book, table: TableName, rows: Range): Splice {
  return { table, at: endOf(book[table]), count: 0, rows };
}

/** The book after some splices. `before` sees each of them with its table as it is just then. */
export function spliced(book: Book, splices: readonly Splice[], before?: (splice: Splice, table: Range) => void): Book {
  const tables: Partial<Record<TableName, (readonly Cell[])[]>> = {};
  for (const splice of splices) {
    const { table, at, count, rows } = splice;
    const cells = (tables[table] ??= [...book[table]]);
    before?.(splice, cells);
    if (rows.length === count) rows.forEach((row, down) => (cells[at + down] = row));
    else tables[table] = cells.slice(0, at).concat(rows, cells.slice(at + count));
  }
  return { ...book, ...tables };
}

/** Splices that make one table of another. Where rows were only added, removed or changed, the rest stay put. */
export function splicesBetween(table: TableName, from: Range, to: Range): Splice[] {
  const [have, want] = [trimmed(from), trimmed(to)];
  const splices: { table: TableName; at: number; count: number; rows: (readonly Cell[])[] }[] = [];
  for (let old = 1, at = 1; old < have.length || at < want.length;) {
    const [row, surplus] = [want[at], have.length - old - (want.length - at)];
    if (row && rowMatches(have[old], row)) {
      [old, at] = [old + 1, at + 1];
      continue;
    }
    let last = splices.at(-1);
    if (!last || last.at + last.rows.length < at) splices.push((last = { table, at, count: 0, rows: [] }));
    if (surplus >= 0) [old, last.count] = [old + 1, last.count + 1];
    if (surplus <= 0) at = last.at + last.rows.push(row!);
  }
  return splices;
}

/** The book after an edit, for a store that has no formulas to fill cells in. */
export function applyEdit(book: Book, { expected, splices, rules = book.rules }: Edit): Book {
  if (!bookMatches(book, expected)) throw new Conflict();
  const blanked = splices.map((it) => ({ ...it, rows: it.rows.map((row) => row.map((cell) => cell ?? '')) }));
  return { ...spliced(book, blanked), rules };
}
