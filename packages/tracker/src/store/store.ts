import type { CreatureStatus, Range, RuleSetId } from '@woundbook/engine';
import { Declined, type Book, type ColumnKey, type Monster, type Night, type Shown } from '@woundbook/workbook';

export type TableName = 'roster' | 'log' | 'rulings';

export interface Stored {
  /** Blank cells are `''`. A table may end in blank rows. */
  readonly book: Book;
  /** What was last written beside the rows, or `''`. */
  readonly note: string;
}

/**
 * `rows` take the place of `count` rows from index `at`, where the header is 0. A `null` cell is the store's to fill:
 * it is written as a blank or left to the column's formula, and it matches whatever is found.
 */
export interface Splice {
  readonly table: TableName;
  readonly at: number;
  readonly count: number;
  readonly rows: Range;
}

/** One change to any of the tables, which is made whole or not at all. */
export interface Edit {
  /** The campaign that it was worked out from. */
  readonly expected: Book;
  /** In order: each `at` counts the rows as the splices before it leave them. */
  readonly splices: readonly Splice[];
  /** Another rule set for the campaign. Such an edit has no splices. */
  readonly rules?: RuleSetId | undefined;
  /** Replaces the note, within the store's `noteLimit`. A store that cannot save it still makes the edit. */
  readonly note: string;
  /** A closed night to keep. */
  readonly closes?: Night | undefined;
  /** The title of the last closed night, to keep it no longer. */
  readonly reopens?: string | undefined;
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
  /** The most characters that a note may have. */
  readonly noteLimit: number;
  read(): Promise<Stored>;
  /**
   * Rejects with a `Conflict` unless the campaign is still as expected. After any other failure the same edit may be
   * tried again, and is never made twice.
   */
  write(edit: Edit): Promise<void>;
  /** Tells of changes made by anyone else, and names the library if it knows that to have changed. Gives the way to stop. */
  subscribe(changed: (sureOf?: 'library') => void): () => void;

  readShown(): Promise<Shown | undefined>;
  /** Hears of each state that is shown, and keeps it in its own time. It never fails. */
  keepShown(book: Book, creatures: readonly CreatureStatus[]): void;

  /** The titles of the closed nights, oldest first. */
  listNights(): Promise<readonly string[]>;
  readNight(title: string): Promise<Night>;

  readLibrary(): Promise<readonly Monster[]>;
  /** Passes over any like one that it has, and gives the number that it added. */
  addMonsters(monsters: readonly Monster[]): Promise<number>;
  /** An id that has already gone is passed over. */
  removeMonsters(ids: readonly string[]): Promise<void>;

  /** Puts back a column that the GM has deleted from a workbook. */
  addColumn?(key: ColumnKey): Promise<void>;
}
