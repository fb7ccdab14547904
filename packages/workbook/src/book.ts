import type { Cell, Range, Result, RosterEntry, RuleSetId } from '@woundbook/engine';

/** A campaign as its workbook holds it: the very cells that the formulas read. Each range starts with its header. */
export interface Book {
  readonly rules: RuleSetId;
  readonly rulings: Range;
  readonly roster: Range;
  readonly log: Range;
}

/** A closed night, as plain values that no later change to the roster or rulings can touch. */
export interface Night {
  /** Such as `Night 1, closed 2 January 2027`. */
  readonly title: string;
  /** The log under its header, with each row's sentence in one more column. */
  readonly log: Range;
  readonly status: Range;
  readonly roster: Range;
  readonly rulings: Range;
}

/** A monster kept for later. It is no part of the roster, and no formula reads it. */
export interface Monster {
  /** Unique, and never reused: a changed monster is a new one. */
  readonly id: string;
  readonly entry: RosterEntry;
  /** The stat block as it was printed, or `''`. */
  readonly text: string;
}

/** The pools that were last shown, by which a later release can tell what its corrections have changed. */
export interface Shown {
  /** Names, pools and conditions, under the headers of `WOUNDS_TRACK`. */
  readonly table: Range;
  /** How many rows the log had, with its header. */
  readonly rows: number;
  /** Stands for the table and all that it was worked out from. */
  readonly check: string;
}

/** All that a campaign's file carries. */
export interface WholeCampaign {
  readonly book: Book;
  /** The oldest comes first. */
  readonly nights: readonly Night[];
  readonly library: readonly Monster[];
  readonly shown?: Shown | undefined;
}

/** Something that Woundbook itself turns down. Its message is written for the GM. */
export class Declined extends Error {}

export function valueOf<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Declined(result.error.message);
}

export function sameCells(a: Range, b: Range): boolean {
  return (
    a.length === b.length &&
    a.every((row, down) => row.length === b[down]?.length && row.every((cell, across) => cell === b[down]?.[across]))
  );
}

export function sameBook(a: Book, b: Book): boolean {
  return a.rules === b.rules && (['roster', 'log', 'rulings'] as const).every((part) => sameCells(a[part], b[part]));
}

export function inUse(row: readonly Cell[]): boolean {
  return row.some((cell) => cell !== '' && cell !== null && cell !== undefined);
}

/** A table down to its last row in use. Its header always stays. */
export function trimmed(table: Range): Range {
  return table.slice(0, Math.max(0, table.findLastIndex(inUse)) + 1);
}
