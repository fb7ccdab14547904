import { ROSTER_COLUMNS, type RosterKey } from '../creature/roster-columns.ts';
import { isOneSlip } from '../input/nearest.ts';
import type { Problem } from '../input/problem.ts';
import { strayHeaders } from '../input/stray-headers.ts';
import type { Table } from '../input/table.ts';
import { fold } from '../input/words.ts';
import { LOG_COLUMNS, type LogKey } from './log-columns.ts';

/** Each is compared with every other, and no table plays with more. */
const MOST_LABELS = 200;
const LONGEST_LABEL = 60;

/** `Room 1` and `Room 2`, or `Team A` and `Team B`, are meant to differ. */
const NUMBERING = /\d+|[ -](?:[a-z]|[ivx]+)$/gi;

/** A mistyped side or encounter makes one of its own, which rows aimed at the real one pass over. */
function mistypedLabels(table: Table<RosterKey>, column: 'side' | 'encounter'): Problem[] {
  const labels = new Map<string, { text: string; row: number; uses: number }>();
  for (let at = table.header + 1; at < table.end && table.columns[column] >= 0; at++) {
    const cell = table.cells[at]?.[table.columns[column]];
    if (typeof cell !== 'string' || cell.length > LONGEST_LABEL) continue;
    const key = fold(cell.trim().replace(NUMBERING, ''));
    const label = labels.get(key);
    if (label) label.uses += 1;
    else if (key.length > 2) labels.set(key, { text: cell.trim(), row: table.firstRow + at, uses: 1 });
    if (labels.size > MOST_LABELS) return [];
  }
  const commonestFirst = [...labels].toSorted(([, a], [, b]) => b.uses - a.uses);
  return commonestFirst.flatMap(([key, { text, row }], at): Problem[] => {
    // `PCs` and `NPCs` are a slip apart too.
    const near = commonestFirst.slice(0, at).find(([other]) => isOneSlip(key, other) && !/^n?pcs?$/.test(key));
    if (!near) return [];
    const suggestion = near[1].text;
    const message = `"${text}" is taken as another ${column}. Did you mean "${suggestion}"?`;
    return [{ kind: 'reminder', code: 'near-miss', table: 'roster', row, column, suggestion, message }];
  });
}

/** Reminders about a roster as a whole: headers that were not read, and sides or encounters that look mistyped. */
export function rosterRemarks(table: Table<RosterKey>): Problem[] {
  return [
    ...strayHeaders('roster', table, ROSTER_COLUMNS),
    ...mistypedLabels(table, 'side'),
    ...mistypedLabels(table, 'encounter'),
  ];
}

/** Reminders of a log's headers that were not read. */
export function logRemarks(table: Table<LogKey>): Problem[] {
  return strayHeaders('log', table, LOG_COLUMNS);
}
