import type { Cell, Range } from '@woundbook/engine';
import { inUse, trimmed, type Book } from '@woundbook/workbook';
import { Conflict, type Closing, type Edit, type TableName } from './store.ts';

export const TABLE_NAMES: readonly TableName[] = ['roster', 'log', 'rulings'];

/** The index after a table's last row in use. */
export function endOf(table: Range): number {
  return Math.max(0, table.findLastIndex(inUse)) + 1;
}

export function rowMatches(found: readonly Cell[] | undefined, expected: readonly Cell[]): boolean {
  return (
    found === expected ||
    (found?.length === expected.length && expected.every((cell, at) => cell === null || cell === (found[at] ?? '')))
  );
}

function rowsMatch(found: Range, expected: Range): boolean {
  return found.length === expected.length && expected.every((row, at) => rowMatches(found[at], row));
}

/** Blank rows at the foot of a table make no difference. */
export function tableMatches(found: Range, expected: Range): boolean {
  return found === expected || rowsMatch(trimmed(found), trimmed(expected));
}

export function bookMatches(found: Book, expected: Book): boolean {
  return found.rules === expected.rules && TABLE_NAMES.every((name) => tableMatches(found[name], expected[name]));
}

/** The edit that puts `rows` in place of `count` rows of the book as it is now. */
export function editOf(book: Book, table: TableName, at: number, count: number, rows: Range): Edit {
  const cells = book[table];
  return {
    table,
    header: cells[0] ?? [],
    at,
    previous: cells[at - 1] ?? [],
    expected: cells.slice(at, at + count),
    rows,
  };
}

/** Throws a `Conflict` unless the table holds what the edit expects. */
export function checkEdit(table: Range, { header, at, previous, expected }: Edit, appending = false): void {
  const holds =
    rowMatches(table[0], header) &&
    rowMatches(table[at - 1], previous) &&
    rowsMatch(table.slice(at, at + expected.length), expected) &&
    (!appending || endOf(table) <= at);
  if (!holds) throw new Conflict();
}

export function spliced(book: Book, { table, at, expected, rows }: Edit): Book {
  return { ...book, [table]: book[table].slice(0, at).concat(rows, book[table].slice(at + expected.length)) };
}

const blanked = (rows: Range) => rows.map((row) => row.map((cell) => cell ?? ''));

/** The book after an edit, for a store that has no formulas to fill cells in. */
export function applyEdit(book: Book, edit: Edit, appending = false): Book {
  checkEdit(book[edit.table], edit, appending);
  return spliced(book, { ...edit, rows: blanked(edit.rows) });
}

/** The book after a night is closed. */
export function applyClosing(book: Book, { expected, log, leaving }: Closing): Book {
  if (!bookMatches(book, expected)) throw new Conflict();
  return {
    ...book,
    roster: book.roster.filter((_, at) => !leaving.includes(at)),
    log: [book.log[0] ?? [], ...blanked(log)],
  };
}
