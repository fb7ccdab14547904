import type { Cell, PoolValues, Range } from '@woundbook/engine';
import { POOL_HEADERS } from '@woundbook/engine/sheet';
import { trimmed, type Book, type Shown } from './book.ts';
import { fingerprint, rowPrints } from './fingerprint.ts';

type Status = PoolValues & { readonly name: string; readonly conditions: readonly { readonly text: string }[] };

/** A status table without its remarks, its empty pools and those who have none. */
export function poolsOf([header = [], ...rows]: Range): Range {
  const isFigure = (cell: Cell) => typeof cell === 'number';
  const creatures = rows.filter((row) => row.some(isFigure));
  const columns = header.flatMap((name, at) =>
    at === 0 || name === 'Conditions' || creatures.some((row) => isFigure(row[at])) ? at : [],
  );
  return [header, ...creatures].map((row) => columns.map((at) => row[at] ?? ''));
}

export function statusTable(creatures: readonly Status[]): Range {
  const pools = Object.keys(POOL_HEADERS) as (keyof PoolValues)[];
  const rows = creatures.map((it) => [
    it.name,
    ...pools.map((key) => it[key] ?? ''),
    it.conditions.map(({ text }) => text).join(', '),
  ]);
  return [['Name', ...Object.values(POOL_HEADERS), 'Conditions'], ...rows];
}

/** The record that a status table was shown for a book, with `rows` of its log. */
export function shownFor(book: Book, status: Range, rows = trimmed(book.log).length): Shown {
  const table = poolsOf(status);
  const tables = [
    rowPrints('roster', book.roster),
    rowPrints('rulings', book.rulings),
    rowPrints('log', book.log.slice(0, rows)),
  ];
  return { table, rows, check: fingerprint([book.rules, ...tables.map(String), ...table.flat()]) };
}
