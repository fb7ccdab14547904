import { review, type LogEntry, type Review } from '@woundbook/engine';
import type { Book } from '../office/read.ts';
import { logRows } from '../office/rows.ts';
import type { Turns } from '../office/turns.ts';

/** A campaign as the pane shows it. */
export interface OpenCampaign extends Review {
  readonly book: Book;
  readonly turns: Turns | null;
}

/**
 * The campaign as it must be now that `entries` have been written from the table's row `first` on, worked out
 * without reading or replaying the whole log. `undefined` where only the whole log can tell.
 */
export function foresee(campaign: OpenCampaign, entries: readonly LogEntry[], first: number): OpenCampaign | undefined {
  const { book, shortened, creatures, lines } = campaign;
  const followsOn = (lines.at(-1)?.row ?? 1) === first + 1;
  if (!followsOn || shortened.log === book.log) return undefined;
  const next = review({ ...shortened, log: [...(shortened.log as LogEntry[]), ...entries] }, entries.length);
  // A remark names its row, and the shortened log numbers its rows differently.
  if (!next.ok || next.value.lines.some((it) => it.error || it.reminders[0] || it.problems[0])) return undefined;

  const touched = new Set(next.value.lines.flatMap(({ targets }) => targets.map(({ name }) => name)));
  const rows = logRows(book.log[0] ?? [], entries).map((row) => row.map((cell) => cell ?? ''));
  return {
    ...campaign,
    book: { ...book, log: book.log.toSpliced(first + 1, 0, ...rows) },
    shortened: next.value.shortened,
    creatures: creatures.map((was, at) =>
      touched.has(was.name) ? { ...was, ...next.value.creatures[at], problems: was.problems } : was,
    ),
    lines: [...lines, ...next.value.lines.map((line, at) => ({ ...line, row: first + 2 + at }))],
  };
}
