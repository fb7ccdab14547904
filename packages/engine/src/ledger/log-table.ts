import type { Cell, Range } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { columnHeaded, readTable, type Table } from '../input/table.ts';
import { LOG_HEADERS, type LogKey } from './log-columns.ts';

export interface LogTable extends Table<LogKey> {
  /** The index of a `Healing` column, if the GM keeps one. */
  readonly healing?: number;
}

export function cellAt(cells: readonly Cell[], column: number): Cell {
  return column < 0 ? undefined : cells[column];
}

export function refuseLongLog(field: string, count: number, most: string): never {
  return refuse(field, count, `at most ${most}; close a game night to start a new log`, {
    code: 'too-large',
    table: 'log',
  });
}

export function checkLogLength({ end, header }: Table<LogKey>): void {
  const rows = end - header - 1;
  if (rows > LIMITS.logRows) refuseLongLog("The log's length", rows, `${LIMITS.logRows} rows`);
}

export function checkWork(work: number): void {
  if (work > LIMITS.logTargets) refuseLongLog("The number of targets in the log's rows", work, `${LIMITS.logTargets}`);
}

export function checkUnread(cells: number): void {
  if (cells <= LIMITS.unreadCells) return;
  const expected = `at most ${LIMITS.unreadCells}; check that each column of the log is under the right header`;
  refuse("The number of the log's cells that cannot be read", cells, expected, { code: 'too-large', table: 'log' });
}

export function readLog(log: Range): LogTable {
  const table = readTable('log', log, LOG_HEADERS, 'target');
  checkLogLength(table);
  const healing = columnHeaded(table, /^(?:heal(?:s|ed|ing)?|hphealed|healingreceived)$/);
  return healing < 0 ? table : { ...table, healing };
}
