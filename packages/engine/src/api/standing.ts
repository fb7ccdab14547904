import type { Problem } from '../input/problem.ts';
import { Refusal } from '../input/refusal.ts';
import { Historian, type HistoryLine } from '../ledger/history.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { strayRemarks, type CreatureStatus } from '../ledger/status.ts';
import { fightStatus, type FightStatus } from '../ledger/turns.ts';
import { logTable } from './input.ts';

/** Everyone's state after a log. */
export interface Standing<Status = CreatureStatus> {
  /** In roster order. */
  readonly creatures: readonly Status[];
  /** Absent when no fight is on. */
  readonly fight?: FightStatus;
  /** Bad log rows that belong to no one creature, such as an unknown name. */
  readonly problems: readonly string[];
  /** Doubts about the roster or the log as a whole, such as a header that was not read. */
  readonly reminders: readonly string[];
  /** The problems and reminders, as data. */
  readonly remarks: readonly Problem[];
}

/** A {@link Standing}, with what some rows did on the way to it. */
export interface Explained<Status = CreatureStatus> extends Standing<Status> {
  readonly lines: readonly HistoryLine[];
}

export function standing({ ledger, statusOf }: OpenLog): Standing {
  const fight = fightStatus(ledger);
  return { creatures: ledger.lines.map(statusOf), ...(fight && { fight }), ...strayRemarks(ledger) };
}

/** An observer, and the lines that it will have written. */
export function recorder({ rules }: Ledger): { historian: Historian; lines: HistoryLine[] } {
  const lines: HistoryLine[] = [];
  return { historian: new Historian(rules, true, (line) => lines.push(line)), lines };
}

/** A screen asks for the foot of the log after every change, which then needs no replay. */
const LINES_KEPT = 100;

function keepLines(log: OpenLog, lines: readonly HistoryLine[]): void {
  for (const line of lines.slice(-LINES_KEPT)) log.lines.set(line.row, line);
  for (const row of log.lines.keys()) if (row < log.next - LINES_KEPT) log.lines.delete(row);
}

/** Adds all of the entries, or refuses for the first bad one and adds none. */
export function appendEntries(log: OpenLog, entries: readonly LogEntry<string>[]): HistoryLine[] {
  const table = logTable(entries, 'entries');
  const { historian, lines } = recorder(log.ledger);
  const { next } = log;
  try {
    log.add(table, historian);
    const error = lines.find((line) => line.error)?.error;
    if (error) throw new Refusal(error);
    keepLines(log, lines);
    return lines;
  } catch (thrown) {
    log.cut(next);
    throw thrown;
  }
}

/** Looks at the campaign as it would be with the entries added, and leaves it as it was. */
export function withEntries<T>(
  log: OpenLog,
  entries: readonly LogEntry<string>[],
  look: (lines: HistoryLine[]) => T,
): T {
  const { next } = log;
  const lines = appendEntries(log, entries);
  try {
    return look(lines);
  } finally {
    log.cut(next);
  }
}

export function previewEntries(log: OpenLog, entries: readonly LogEntry<string>[]): Explained {
  return withEntries(log, entries, (lines) => ({ ...standing(log), lines }));
}

export function historyLines(log: OpenLog, from: number, to: number): HistoryLine[] {
  const { historian, lines } = recorder(log.ledger);
  const start = Math.max(from, log.first);
  const kept: HistoryLine[] = [];
  let end = Math.min(to + 1, log.next);
  while (end > start && log.lines.has(end - 1)) kept.unshift(log.lines.get(--end)!);
  if (start < end) log.revisit(start, end, historian);
  keepLines(log, lines);
  return [...lines, ...kept];
}
