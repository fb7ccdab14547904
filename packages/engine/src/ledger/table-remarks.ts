import { ROSTER_COLUMNS, type RosterKey } from '../roster/columns.ts';
import { isOneSlip } from '../input/nearest.ts';
import type { Problem } from '../input/problem.ts';
import { strayHeaders } from '../input/stray-headers.ts';
import type { Table } from '../input/table.ts';
import { fold, wordsOf } from '../input/words.ts';
import { LOG_COLUMNS, type LogKey } from './log-columns.ts';

/** Each is compared with every other, and no table plays with more. */
const MOST_LABELS = 100;
const LONGEST_LABEL = 60;

/** `Room 1` and `Room 2`, or `Team A` and `Team B`, are meant to differ. */
const NUMBERING = /\d+|[ -](?:[a-z]|[ivx]+)$/gi;

function stemOf(label: string): string {
  return fold(label.trim().replace(NUMBERING, ''));
}

/** A slip, an abbreviation or, for a side, the same with a word more. `Bridge` and `Bridge ambush` are two encounters. */
function isLike(label: string, other: string, column: 'side' | 'encounter'): boolean {
  const [stem, otherStem] = [stemOf(label), stemOf(other)];
  if (/^n?pcs?$/.test(stem)) return false;
  if (isOneSlip(stem, otherStem) || (label.endsWith('.') && otherStem.startsWith(stem))) return true;
  return column === 'side' && wordsOf(other).some((word) => fold(word) === stem);
}

/** A mistyped side or encounter makes one of its own, which rows aimed at the real one pass over. */
function mistypedLabels(table: Table<RosterKey>, column: 'side' | 'encounter'): Problem[] {
  const labels = new Map<string, { text: string; row: number; uses: number }>();
  for (let at = table.header + 1; at < table.end && table.columns[column] >= 0; at++) {
    const cell = table.cells[at]?.[table.columns[column]];
    if (typeof cell !== 'string' || cell.length > LONGEST_LABEL) continue;
    const key = stemOf(cell);
    const label = labels.get(key);
    if (label) label.uses += 1;
    else if (key.length > 2) labels.set(key, { text: cell.trim(), row: table.firstRow + at, uses: 1 });
    if (labels.size > MOST_LABELS) return [];
  }
  const commonestFirst = [...labels].toSorted(([, a], [, b]) => b.uses - a.uses);
  return commonestFirst.flatMap(([, { text, row }], at): Problem[] => {
    const near = commonestFirst
      .slice(0, at)
      .find(([, other]) => isLike(text, other.text, column) || isLike(other.text, text, column));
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
  ].map((remark) => (table.sideways ? { ...remark, sideways: true } : remark));
}

/** Reminders of a log's headers that were not read. */
export function logRemarks(table: Table<LogKey>): Problem[] {
  return strayHeaders('log', table, LOG_COLUMNS);
}
