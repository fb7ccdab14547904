import type { Cell, LogEntry, Range, RosterEntry } from '@woundbook/engine';
import { Declined, type Book, type Monster, type Night } from '@woundbook/workbook';

export type TableName = 'roster' | 'log' | 'rulings';

export interface Stored {
  /** Blank cells are `''`. A table may end in blank rows. */
  readonly book: Book;
  /** What was last written beside the rows, or `''`. */
  readonly note: string;
}

/**
 * One write: `rows` take the place of `expected`. It is made whole or not at all, and only if the table still has
 * `header`, `previous` and `expected` where the edit says. A `null` cell is the store's to fill: it is written as
 * a blank or left to the column's formula, and it matches whatever is found.
 */
export interface Edit {
  readonly table: TableName;
  readonly header: readonly Cell[];
  /** The index of the first row concerned, where the header is 0. */
  readonly at: number;
  /** The row before that one. */
  readonly previous: readonly Cell[];
  readonly expected: Range;
  readonly rows: Range;
  /** Replaces the note, at most `NOTE_LIMIT` characters. A store that cannot save it still makes the edit. */
  readonly note?: string;
}

export const NOTE_LIMIT = 30_000;

export interface Closing {
  /** The whole campaign as it was archived. */
  readonly expected: Book;
  readonly night: Night;
  /** The new log's rows, under the same header. */
  readonly log: Range;
  /** The indexes of the roster rows that are left behind. */
  readonly leaving: readonly number[];
}

export type { Monster };

/** The store did not hold what a write expected, and nothing was written. */
export class Conflict extends Declined {
  constructor(message = 'The campaign has just been changed somewhere else. Look at it again, then retry.') {
    super(message);
  }
}

/** Where a campaign is kept. Every method rejects with an `Error` whose message can be shown to the GM. */
export interface CampaignStore {
  read(): Promise<Stored>;
  /** Adds rows after the last row in use. It also expects nothing but blank rows from `at` on. */
  append(edit: Edit): Promise<void>;
  /** Deletes `expected`; `rows` is empty. */
  remove(edit: Edit): Promise<void>;
  /** The two may differ in length, and with nothing expected it inserts. */
  replace(edit: Edit): Promise<void>;
  /** Tells of changes made by anyone else. Gives the way to stop. */
  subscribe(changed: () => void): () => void;

  /** Keeps the night, starts the new log and clears the note. */
  closeNight(closing: Closing): Promise<void>;
  /** The titles of the closed nights, oldest first. */
  listNights(): Promise<readonly string[]>;
  readNight(title: string): Promise<Night>;

  readLibrary(): Promise<readonly Monster[]>;
  addMonsters(monsters: readonly Monster[]): Promise<void>;
  /** An id that has already gone is passed over. */
  removeMonsters(ids: readonly string[]): Promise<void>;

  /**
   * For a store that may hold an older format, called before entries are laid out as rows.
   * True if it had to upgrade the campaign to take them, which is then read again.
   */
  upgradeFor?(table: TableName, entries: readonly (LogEntry | RosterEntry)[]): Promise<boolean>;
}
