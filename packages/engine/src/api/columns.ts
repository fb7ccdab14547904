import { ROSTER_HEADERS, type RosterKey } from '../roster/columns.ts';
import type { Cell, Range } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { readTable } from '../input/table.ts';
import { LOG_HEADERS, type LogKey } from '../ledger/log-columns.ts';

/** Where each field goes in a sheet's row, from 0; -1 if the sheet has no such column. */
export type Columns<Key extends string> = Readonly<Record<Key, number>>;

function asRange(header: readonly Cell[]): Range {
  return Array.isArray(header) ? [header] : refuse('header', header, 'a row of cells');
}

/** Reads a log's header row as the ledger does, for a program that adds rows to someone's sheet. */
export function logColumns(header: readonly Cell[]): Result<Columns<LogKey>> {
  return attempt(() => readTable('log', asRange(header), LOG_HEADERS, 'target').columns);
}

/** As {@link logColumns}, for a roster. */
export function rosterColumns(header: readonly Cell[]): Result<Columns<RosterKey>> {
  return attempt(() => readTable('roster', asRange(header), ROSTER_HEADERS, 'name').columns);
}
