import { logColumns, type Range } from '@woundbook/engine';
import { logEntries, rosterEntries, valueOf, type Book } from '@woundbook/workbook';
import hash from '@emotion/hash';
import { editOf, endOf, NOTE_LIMIT, type Edit, type TableName } from '../store/index.ts';

/** The way back from one edit: `rows` take the place of `count` rows. */
export interface Step {
  readonly table: TableName;
  readonly at: number;
  readonly count: number;
  readonly rows: Range;
  /** Where the log ended. Rows added since then are undone first. */
  readonly end: number;
  /** Stands for the rows that it replaces. If they have been changed by hand since, the step is void. */
  readonly check: string;
  /** The step beneath it in the stack is part of the same change. */
  readonly more?: boolean | undefined;
  readonly label?: string | undefined;
}

/** A single row at the foot of the log needs no step, so a long night makes a short history. */
export interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export type Direction = keyof History;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** The GM's own columns are left out, since their formulas and notes change without us. */
function checkOf(table: TableName, header: Edit['header'], rows: Range): string {
  const read = { log: logEntries, roster: rosterEntries, rulings: (cells: Range) => cells }[table];
  return hash(JSON.stringify(read([header, ...rows])));
}

/** The step that reverses an edit that is about to be made to `book`. */
export function reversal(book: Book, { table, header, at, previous, expected, rows }: Edit): Step {
  const end = endOf(book.log) + (table === 'log' ? rows.length - expected.length : 0);
  const check = checkOf(table, header, rows.length > 0 ? rows : [previous]);
  return { table, at, count: rows.length, rows: expected, end, check };
}

export function editFor(book: Book, { table, at, count, rows }: Step): Edit {
  return editOf(book, table, at, count, rows);
}

function holds(book: Book, step: Step): boolean {
  const { header, previous, expected } = editFor(book, step);
  return (
    step.rows.every((row) => row.length === header.length) &&
    step.check === checkOf(step.table, header, step.count > 0 ? expected : [previous])
  );
}

/** What a closed night carried over ends in a `carry` row, and is not tonight's to undo. */
function lastRow({ log }: Book): Step | undefined {
  const end = endOf(log);
  const { event } = valueOf(logColumns(log[0] ?? []));
  if (end < 2 || log[end - 1]?.[event] === 'carry') return undefined;
  return { table: 'log', at: end - 1, count: 1, rows: [], end, check: '' };
}

/** The next step in a direction, and the steps that are left after it. */
export function nextStep(book: Book, history: History, direction: Direction): [Step | undefined, readonly Step[]] {
  const steps = history[direction];
  const end = endOf(book.log);
  if (direction === 'redo') {
    const top = steps.at(-1);
    return top && top.end === end && holds(book, top) ? [top, steps.slice(0, -1)] : [undefined, []];
  }
  const at = steps.findLastIndex((step) => step.end < end || (step.end === end && holds(book, step)));
  return steps[at]?.end === end ? [steps[at], steps.slice(0, at)] : [lastRow(book), steps.slice(0, at + 1)];
}

export function pushed(steps: readonly Step[], step: Step): readonly Step[] {
  const { table, at, count, rows, end, more } = step;
  const isLastRow = table === 'log' && count === 1 && rows.length === 0 && at + 1 === end;
  return isLastRow && !more ? steps : [...steps, step];
}

/** If it is too long, the steps that are farthest off go first. */
export function writeNote(history: History): string {
  const note = JSON.stringify(history);
  if (note.length <= NOTE_LIMIT) return note;
  const longer = JSON.stringify(history.undo).length > note.length / 2 ? 'undo' : 'redo';
  const steps = history[longer];
  return writeNote({ ...history, [longer]: steps.slice(Math.ceil(steps.length / 8)) });
}

const isStep = (step: Step) =>
  ['log', 'roster', 'rulings'].includes(step.table) &&
  [step.at, step.count, step.end].every(Number.isInteger) &&
  step.rows.every(Array.isArray);

/** A note that is missing or damaged costs only the grouping of rows into entries, and redo. */
export function readNote(note: string): History {
  try {
    const { undo, redo } = JSON.parse(note) as History;
    return [...undo, ...redo].every(isStep) ? { undo, redo } : NO_HISTORY;
  } catch {
    return NO_HISTORY;
  }
}
