import { cached } from './cached.ts';
import { isBlank, type Cell, type Range } from './cell.ts';
import { refuse } from './refusal.ts';
import { fold, Vocabulary } from './words.ts';

/** Each column's header, then its synonyms. Where a table has two of them, the earlier in this list is used. */
export type Headers<Key extends string> = { readonly [K in Key]: readonly [string, ...string[]] };

export interface Table<Key extends string> {
  readonly cells: Range;
  /** Index of the header row. */
  readonly header: number;
  /** Index just past the last row in use. */
  readonly end: number;
  /** What messages call the first row of `cells`. */
  readonly firstRow: number;
  /** Each column's index, or -1. */
  readonly columns: Readonly<Record<Key, number>>;
  /** Its headers ran down a column, and `cells` is that range turned upright. */
  readonly sideways?: true;
}

/** How far below the first row in use a header is looked for. */
export const TITLE_ROWS = 30;

export function isBlankRow(row: readonly Cell[] | undefined): boolean {
  return row === undefined || row.every(isBlank);
}

/** Index of the first row in use, or 0. */
export function firstUsedRow(cells: Range): number {
  const first = cells.findIndex((row) => !isBlankRow(row));
  return Math.max(first, 0);
}

/** Index just past the last row in use, so that a whole column costs one pass over its blanks. */
export function usedRows(cells: Range): number {
  return cells.findLastIndex((row) => !isBlankRow(row)) + 1;
}

export function keysOf<Key extends string>(record: { readonly [K in Key]?: unknown }): Key[] {
  return Object.keys(record) as Key[];
}

const spellingsOf = cached((header: readonly string[]) => header.map(fold));

export function foldRow(row: readonly Cell[] = []): string[] {
  return row.map((cell) => (typeof cell === 'string' && cell.length < 60 ? fold(cell) : ''));
}

function matchHeaders<Key extends string>(folded: readonly string[], headers: Headers<Key>) {
  const found = keysOf(headers).map((key) => {
    const spelling = spellingsOf(headers[key]).find((it) => folded.includes(it));
    return spelling === undefined
      ? { key, at: -1, last: -1 }
      : { key, at: folded.indexOf(spelling), last: folded.lastIndexOf(spelling) };
  });
  return { found, count: found.filter(({ at }) => at >= 0).length };
}

/**
 * Finds the header: of the rows that name the `required` column, the first that names the most columns.
 * A range with nothing in it is a table with no rows.
 */
export function readTable<Key extends string>(
  field: string,
  cells: Range,
  headers: Headers<Key>,
  required: NoInfer<Key>,
): Table<Key> {
  const end = usedRows(cells);
  const first = firstUsedRow(cells);
  let header = -1;
  let best = matchHeaders([], headers);
  for (let at = first; at < Math.min(end, first + TITLE_ROWS); at++) {
    const folded = foldRow(cells[at]);
    if (!spellingsOf(headers[required]).some((it) => folded.includes(it))) continue;
    const match = matchHeaders(folded, headers);
    if (match.count > best.count) [header, best] = [at, match];
  }
  if (header < 0 && end > 0) {
    const start = cells[first]?.find((cell) => !isBlank(cell));
    const [wanted] = headers[required];
    const expected = `a header row with a ${wanted} column, inside the range`;
    const names = new Vocabulary(headers[required]);
    const near = cells
      .slice(first, first + TITLE_ROWS)
      .flat()
      .find((cell) => typeof cell === 'string' && cell.length < 60 && names.guess(cell));
    if (near) refuse(`${field}'s header`, near, expected, { code: 'unknown-word', suggestion: wanted });
    refuse(`${field}'s first cell`, start, expected, { code: 'missing' });
  }
  const twice = best.found.find(({ at, last }) => at !== last);
  if (twice)
    refuse(`${field}'s header`, cells[header]?.[twice.at], 'one column of that name', {
      cause: 'twice',
      code: 'duplicate',
    });
  const columns = Object.fromEntries(best.found.map(({ key, at }) => [key, at])) as Record<Key, number>;
  return { cells, header: Math.max(header, 0), end, firstRow: 1, columns };
}

/** The index of a column that is no field of the table, by its folded header, or -1. */
export function columnHeaded({ cells, header }: Table<string>, spelling: RegExp): number {
  return foldRow(cells[header]).findIndex((it) => spelling.test(it));
}

/** A header that was pasted again further down, as happens when two tables are joined. */
export function repeatsHeader<Key extends string>(
  { cells, header, columns }: Table<Key>,
  row: readonly Cell[],
): boolean {
  return Object.values<number>(columns).every((at) => at < 0 || row[at] === cells[header]?.[at]);
}

/** The row's cells by column key, or `undefined` if none of the known columns holds anything. */
export function readRecord<Key extends string>(table: Table<Key>, at: number): Partial<Record<Key, Cell>> | undefined {
  const row = table.cells[at] ?? [];
  const record: Partial<Record<Key, Cell>> = {};
  let used = false;
  for (const key in table.columns) {
    const column = table.columns[key];
    if (column < 0 || isBlank(row[column])) continue;
    record[key] = row[column];
    used = true;
  }
  return used && !repeatsHeader(table, row) ? record : undefined;
}
