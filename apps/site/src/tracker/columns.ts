import { logColumns, rosterColumns, type Cell, type Range, type Result } from '@woundbook/engine';
import { newBook, valueOf, type Book } from '@woundbook/workbook';

type ColumnsOf = (header: readonly Cell[]) => Result<Readonly<Record<string, number>>>;

function completedTable(rows: Range, [usual = []]: Range, columnsOf: ColumnsOf): Range {
  const top = rows.findIndex((row) => columnsOf(row).ok);
  const own = rows[top];
  if (!own) return [usual];
  const places = valueOf(columnsOf(own));
  const lacking = Object.entries(valueOf(columnsOf(usual))).flatMap(([key, at]) =>
    places[key] === -1 ? [usual[at]] : [],
  );
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const header = [...Array.from({ length: width }, (_, at) => own[at]), ...lacking];
  return [header, ...rows.slice(top + 1)].map((row) => header.map((_, at) => row[at] ?? ''));
}

/** Each table from its header down, with any column that it lacks, since a browser has no sheet to add one in. */
export function completed(book: Book): Book {
  const usual = newBook(book.rules);
  return {
    ...book,
    roster: completedTable(book.roster, usual.roster, rosterColumns),
    log: completedTable(book.log, usual.log, logColumns),
  };
}
