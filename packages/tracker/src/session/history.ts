import { logColumns } from '@woundbook/engine';
import { fingerprint, rowPrints, valueOf, type Book, type Monster } from '@woundbook/workbook';
import { endOf, spliced, TABLE_NAMES, type Splice } from '../store/index.ts';

/** The way back from one change. */
export interface Step {
  readonly splices: readonly Splice[];
  /** Where the log ended. Rows added since then are undone first. */
  readonly end: number;
  /** Stands for the rows that it replaces. If they have been changed by hand since, the step is void. */
  readonly check: string;
  readonly label?: string | undefined;
  /** It opens this closed night again, which holds the rows to put back. */
  readonly night?: { readonly title: string; readonly check: string };
  /** It goes back to this rule set. */
  readonly rules?: Book['rules'] | undefined;
  /** It puts these back in the library, or takes them out. */
  readonly library?: { readonly monsters: readonly Monster[]; readonly kept: boolean } | undefined;
}

/** A single row at the foot of the log needs no step, so a long night makes a short history. */
export interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export type Direction = keyof History;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** For a splice that replaces no rows, the row above stands in. */
function checkOf(book: Book, splices: readonly Splice[]): string {
  const prints: string[] = [];
  spliced(book, splices, ({ table, at, count }, cells) => {
    const rows = count > 0 ? cells.slice(at, at + count) : cells.slice(at - 1, at);
    prints.push(`${cells[0]?.length} ${rowPrints(table, [cells[0] ?? [], ...rows]).join()}`);
  });
  return fingerprint(prints);
}

/** The step that reverses some splices that are about to be made to `book`. */
export function reversal(book: Book, made: readonly Splice[], label: string | undefined): Step {
  const splices: Splice[] = [];
  const after = spliced(book, made, ({ table, at, count, rows }, cells) =>
    splices.push({ table, at, count: rows.length, rows: cells.slice(at, at + count) }),
  );
  splices.reverse();
  return { splices, end: endOf(after.log), check: checkOf(after, splices), label };
}

/** Stands for all that the rules read in a book. */
export function bookCheck(book: Book): string {
  return fingerprint(TABLE_NAMES.map((table) => rowPrints(table, book[table]).join()));
}

const holds = (book: Book, { night, splices, check }: Step) =>
  check === (night ? bookCheck(book) : checkOf(book, splices));

/** What a closed night carried over ends in a `carry` row, and is not tonight's to undo. */
function lastRow({ log }: Book): Step | undefined {
  const end = endOf(log);
  const { event } = valueOf(logColumns(log[0] ?? []));
  if (end < 2 || log[end - 1]?.[event] === 'carry') return undefined;
  return { splices: [{ table: 'log', at: end - 1, count: 1, rows: [] }], end, check: '' };
}

/** The next step in a direction, and the steps that are left after it. */
export function nextStep(book: Book, history: History, direction: Direction): [Step | undefined, readonly Step[]] {
  const steps = history[direction];
  const [top, end] = [steps.at(-1), endOf(book.log)];
  if (direction === 'redo' || top?.night) {
    if (top?.end === end && holds(book, top)) return [top, steps.slice(0, -1)];
    return [direction === 'undo' ? lastRow(book) : undefined, []];
  }
  const at = steps.findLastIndex((step) => step.end < end || (step.end === end && holds(book, step)));
  return steps[at]?.end === end ? [steps[at], steps.slice(0, at)] : [lastRow(book), steps.slice(0, at + 1)];
}

/** The first entry of a new night puts the old one out of reach. */
export function pushed(steps: readonly Step[], step: Step): readonly Step[] {
  const [only, ...others] = step.splices;
  const isLastRow = others.length === 0 && only?.count === 1 && only.rows.length === 0 && only.at + 1 === step.end;
  const earlier = steps.at(-1)?.night ? [] : steps;
  return isLastRow && !step.label ? earlier : [...earlier, step];
}

const TEXTS = new WeakMap<Step, string>();

/** As many of the nearest steps as fit, as JSON. */
function nearest(steps: readonly Step[], room: number): string {
  const texts = steps.map((step) => TEXTS.get(step) ?? TEXTS.set(step, JSON.stringify(step)).get(step)!);
  const tooFar = texts.findLastIndex((text) => (room -= text.length + 1) < 0);
  return `[${texts.slice(tooFar + 1).join()}]`;
}

export function writeNote(history: History, limit: number): string {
  const end = `,"redo":${nearest(history.redo, limit / 2)}}`;
  return `{"undo":${nearest(history.undo, limit - end.length - '{"undo":[]'.length)}${end}`;
}

const isSplice = ({ table, at, count, rows }: Splice) =>
  TABLE_NAMES.includes(table) && [at, count].every(Number.isInteger) && rows.every(Array.isArray);

/** A note that is missing or damaged costs only the grouping of rows into entries, and redo. */
export function readNote(note: string): History {
  try {
    const { undo, redo } = JSON.parse(note) as History;
    return [...undo, ...redo].every(({ splices }) => splices.every(isSplice)) ? { undo, redo } : NO_HISTORY;
  } catch {
    return NO_HISTORY;
  }
}
