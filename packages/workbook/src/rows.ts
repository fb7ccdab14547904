import {
  logColumns,
  rosterColumns,
  type Cell,
  type Columns,
  type LogEntry,
  type Range,
  type RosterEntry,
  type Value,
} from '@woundbook/engine';
import { toCell } from '@woundbook/engine/sheet';
import { Declined, valueOf } from './book.ts';
import { COLUMNS, headerOf, type ColumnKey } from './layout/columns.ts';

/** A table lacks a column that a new row needs. */
export class MissingColumn extends Declined {
  readonly key: ColumnKey;

  constructor(key: ColumnKey) {
    super(`The table has no ${headerOf(key)} column. Add one, then try again.`);
    this.key = key;
  }
}

/** An entry under the GM's own header. Their own columns get `null`, which leaves a column's formula to fill down. */
function place<Key extends ColumnKey>(
  entry: Partial<Record<Key, Value>>,
  columns: Columns<Key>,
  width: number,
): Cell[] {
  const row = Array.from<Cell>({ length: width }).fill(null);
  for (const key in columns) {
    const value: Value = entry[key] ?? '';
    if (columns[key] >= 0) row[columns[key]] = toCell(COLUMNS[key], value);
    else if (value !== '') throw new MissingColumn(key);
  }
  return row;
}

export function logRows(header: readonly Cell[], entries: readonly LogEntry[]): Cell[][] {
  const columns = valueOf(logColumns(header));
  return entries.map((entry) => place(entry, columns, header.length));
}

export function rosterRows(header: readonly Cell[], entries: readonly RosterEntry[]): Cell[][] {
  const columns = valueOf(rosterColumns(header));
  return entries.map((entry) => place(entry, columns, header.length));
}

/** A row as an entry, without its blank cells or the GM's own columns. */
function pick<Key extends ColumnKey>(row: readonly Cell[], columns: Columns<Key>): Partial<Record<Key, Value>> {
  const entry: Partial<Record<Key, Value>> = {};
  for (const key in columns) {
    const cell = row[columns[key]];
    if (cell) entry[key] = typeof cell === 'number' || typeof cell === 'string' ? cell : JSON.stringify(cell);
  }
  return entry;
}

/** One entry for each row under the header. A blank row gives an empty one, so that places are kept. */
export function logEntries([header = [], ...rows]: Range) {
  const columns = valueOf(logColumns(header));
  return rows.map((row) => pick(row, columns));
}

export function rosterEntries([header = [], ...rows]: Range) {
  const columns = valueOf(rosterColumns(header));
  return rows.map((row) => pick(row, columns));
}
