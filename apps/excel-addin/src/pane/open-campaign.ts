import { review, rosterColumns, track } from '@woundbook/engine';
import type { Campaign, Cell, CreatureStatus, LogEntry, Review } from '@woundbook/engine';
import { logRows, type Book } from '@woundbook/workbook';
import type { Turns } from '../office/turns.ts';
import { isReadable } from './order.ts';

/** A campaign as the pane shows it. */
export interface OpenCampaign extends Review {
  readonly book: Book;
  readonly turns: Turns | null;
}

/** Each row of a shortened log is about one creature. */
const carriedRows = ({ log }: Campaign) => log as LogEntry[];

/**
 * As much of the shortened campaign as `entries` need, which spares reading the rest of a long roster.
 * That is all of it, unless each names its creatures exactly.
 */
export function narrowedTo({ book, shortened }: OpenCampaign, entries: readonly LogEntry[]): Campaign {
  const [header = [], ...rows] = book.roster;
  const columns = rosterColumns(header);
  if (!columns.ok || shortened.log === book.log) return shortened;
  const names = entries.flatMap(({ target = '', source }) => (source ? [target, source] : [target])).map(String);
  // A row with a count names its creatures `Hound 1`, `Hound 2` and so on.
  const mayBeNamed = (cell: Cell) => typeof cell === 'string' && names.some((name) => name.startsWith(cell.trim()));
  const roster = [header, ...rows.filter((row) => mayBeNamed(row[columns.value.name]))];
  const fresh = track({ ...shortened, roster, log: [] });
  const kept = new Set<Cell>(fresh.ok ? fresh.value.creatures.map(({ name }) => name) : []);
  if (!names.every((name) => kept.has(name))) return shortened;
  return { ...shortened, roster, log: carriedRows(shortened).filter(({ target }) => kept.has(target)) };
}

/**
 * The campaign as it must be now that `entries` have been written from the table's row `first` on, worked out
 * without reading or replaying the whole log. `undefined` where only the whole log can tell.
 */
export function foresee(campaign: OpenCampaign, entries: readonly LogEntry[], first: number): OpenCampaign | undefined {
  const { book, shortened, creatures, lines } = campaign;
  const followsOn = (lines.at(-1)?.row ?? 1) === first + 1;
  if (!followsOn || shortened.log === book.log) return undefined;
  const narrowed = narrowedTo(campaign, entries);
  const log = [...carriedRows(narrowed), ...entries];
  const next = review({ ...narrowed, log }, entries.length);
  if (!next.ok || next.value.shortened.log === log) return undefined;
  // A remark names its row, and the shortened log numbers its rows differently.
  if (next.value.lines.some((it) => it.error || it.reminders[0] || it.problems[0])) return undefined;

  const touched = new Set(next.value.lines.flatMap(({ targets }) => targets.map(({ name }) => name)));
  // A row that cannot be read may share its name with one that can.
  const replayed = new Map<Cell, CreatureStatus>(next.value.creatures.filter(isReadable).map((it) => [it.name, it]));
  const others = carriedRows(shortened).filter(({ target }) => !replayed.has(target));
  const rows = logRows(book.log[0] ?? [], entries).map((row) => row.map((cell) => cell ?? ''));
  return {
    ...campaign,
    book: { ...book, log: book.log.toSpliced(first + 1, 0, ...rows) },
    shortened: { ...shortened, log: [...others, ...carriedRows(next.value.shortened)] },
    creatures: creatures.map((was) =>
      touched.has(was.name) && isReadable(was) ? { ...was, ...replayed.get(was.name), problems: was.problems } : was,
    ),
    lines: [...lines, ...next.value.lines.map((line, at) => ({ ...line, row: first + 2 + at }))],
  };
}
