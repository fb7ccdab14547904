import type { Value } from '../input/cell.ts';
import { problemText } from '../input/problem.ts';
import { shorten } from '../input/refusal.ts';
import type { Table } from '../input/table.ts';
import { Historian, type HistoryLine } from '../ledger/history.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { LogKey } from '../ledger/log-columns.ts';
import { recoveries } from '../ledger/recovery.ts';
import { briefStatusOf, strayRemarks } from '../ledger/status.ts';
import { POOL_HEADERS } from '../rules/pool-values.ts';

const LONGEST_CELL = 32_767;

/** Past this many rows, the blanks at the foot of a log are a whole column's, and get no rows of history. */
const MOST_BLANK_ROWS = 50_000;

function sentences(texts: readonly string[]): string {
  return shorten(texts.join(' '), LONGEST_CELL);
}

export function trackHeader({ rules }: Ledger): string[] {
  return ['Name', ...rules.columns.map((column) => POOL_HEADERS[column]), 'Conditions', 'Reminders', 'Problems'];
}

export function trackRow({ rules }: Ledger, status: ReturnType<typeof briefStatusOf>): Value[] {
  const conditions = status.conditions.map(({ text }) => text).join(', ');
  const numbers = rules.columns.map((column) => status[column] ?? '');
  return [status.name, ...numbers, conditions, sentences(status.reminders), sentences(status.problems)];
}

export function trackTable(ledger: Ledger): Value[][] {
  const { columns } = ledger.rules;
  const rows = ledger.lines.map((line) => trackRow(ledger, briefStatusOf(ledger, line)));
  const { remarks, reminders, problems } = strayRemarks(ledger);
  if (remarks.length > 0) rows.push(['(log)', ...columns.map(() => ''), '', sentences(reminders), sentences(problems)]);
  return [trackHeader(ledger), ...rows];
}

function historyCell({ text, rules, reminders, problems }: HistoryLine): string {
  const parts = [text];
  if (rules.length > 0) parts.push(`[${rules.join(', ')}]`);
  if (problems.length > 0) parts.push('Problem:', ...problems);
  if (reminders.length > 0) parts.push('To do:', ...reminders);
  // Joining makes one flat string. Adding would keep every fragment of every row alive until the end.
  return sentences(parts);
}

/** A row for each row of the log's range, so that the two line up. */
export function historyTable(ledger: Ledger, log: Table<LogKey>): Value[][] {
  const height = log.cells.length - log.end > MOST_BLANK_ROWS ? log.end : log.cells.length;
  const rows: Value[][] = [['History']];
  const padTo = (length: number) => {
    while (rows.length < length) rows.push(['']);
  };
  const historian = new Historian(ledger.rules, false, (line) => {
    padTo(line.row - log.firstRow);
    rows.push([historyCell(line)]);
  });
  ledger.replay(log, historian);
  padTo(height);
  // The history has no row to spare, so what holds for the whole log stands beside the log's header or first row.
  const unread = ledger.tableRemarks.map(problemText);
  if (unread.length > 0) (rows[1] ??= [''])[0] = sentences([`${rows[1]?.[0] ?? ''}`, 'To do:', ...unread]).trim();
  return rows;
}

export function recoveryTable(ledger: Ledger, magic: number): Value[][] {
  const rounded = (days: number | null) => (days === null ? 'never' : Math.round(days * 10) / 10);
  const problems = ledger.lines.map((line) => sentences(briefStatusOf(ledger, line).problems));
  const rows = recoveries(ledger, magic).flatMap(({ name, plans }, at) =>
    plans.length === 0
      ? [[name, '', '', '', '', '', problems[at] ?? '']]
      : plans.map(({ method, daysWounded, daysToWhole, note }, nth) => [
          name,
          method,
          rounded(daysWounded),
          rounded(daysToWhole),
          rounded(daysToWhole === null ? null : daysToWhole / 7),
          note,
          nth === 0 ? (problems[at] ?? '') : '',
        ]),
  );
  const stray = strayRemarks(ledger).remarks.map(problemText);
  if (stray.length > 0) rows.push(['(log)', '', '', '', '', '', sentences(stray)]);
  return [['Name', 'Method', 'Days Wounded', 'Days To Whole', 'Weeks To Whole', 'Notes', 'Problems'], ...rows];
}
