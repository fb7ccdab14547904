import type { Range, RuleSetId } from '@woundbook/engine';
import type { TableName } from '@woundbook/tracker/store';
import { Declined, type Monster, type Night, type Shown } from '@woundbook/workbook';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** Raise it with a step in `upgrade`, and add a fixture beside the earlier ones. */
export const VERSION = 2;

/** A campaign without its tables. Times are in milliseconds since 1970. */
export interface Cover {
  readonly id: string;
  readonly name: string;
  readonly rules: RuleSetId;
  /** Absent for format 2, the first that a browser kept. A campaign is upgraded as it is opened. */
  readonly format?: number;
  /** Where format 2 kept the note. */
  readonly note?: string | undefined;
  /** The titles of its closed nights. */
  readonly nights: readonly string[];
  /** Counts its changes and the library's, so that a tab can tell whether the tables that it holds are current. */
  readonly revision: number;
  readonly changed: number;
  /** When it was last saved to a file, and as which revision, if that file had everything. */
  readonly saved?: { readonly at: number; readonly revision?: number | undefined } | undefined;
  /** The workbook that it was opened from, which may have sheets and formulas that a file saved from here has not. */
  readonly source?: { readonly file: string; readonly otherSheets: readonly string[] } | undefined;
  readonly deleted?: boolean | undefined;
}

interface Schema extends DBSchema {
  covers: { key: string; value: Cover };
  pages: { key: [id: string, table: TableName, page: number]; value: Range };
  nights: { key: [id: string, night: number]; value: Night };
  notes: { key: [id: string, from: number]; value: string };
  shown: { key: string; value: Shown };
  monsters: { key: number; value: Monster; indexes: { id: string } };
}

const STORES = ['covers', 'pages', 'nights', 'notes', 'shown', 'monsters'] as const;

export type Reading = IDBPTransaction<Schema, typeof STORES, 'readonly' | 'readwrite'>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

function upgrade(database: IDBPDatabase<Schema>, from: number): void {
  database.createObjectStore('shown');
  database.createObjectStore('notes');
  if (from >= 1) return;
  database.createObjectStore('covers', { keyPath: 'id' });
  database.createObjectStore('pages');
  database.createObjectStore('nights');
  database.createObjectStore('monsters', { autoIncrement: true }).createIndex('id', 'id', { unique: true });
}

/** Stands for a campaign's id in a change to the library, which is every campaign's. */
export const EVERY_CAMPAIGN = '';

/** Every key that starts with these parts. An array sorts after any other key. */
export function keysUnder(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

const BLOCKED = 'This browser is blocking storage for this site. Allow it to keep site data, then try again.';

const FAILURES: Readonly<Record<string, string>> = {
  QuotaExceededError: "This browser's storage is full. Save the campaign to a file, then make room on the device.",
  VersionError: 'A newer Woundbook has been opened in this browser. Close its tabs, then open it again.',
  SecurityError: BLOCKED,
};

function worded(thrown: unknown): unknown {
  if (!(thrown instanceof DOMException)) return thrown;
  return new Declined(FAILURES[thrown.name] ?? `This browser's storage failed. ${thrown.message}`, { cause: thrown });
}

/** The browser's database. Each piece of work is one transaction, and so happens whole or not at all. */
export class Database {
  readonly #name: string;
  readonly #channel: BroadcastChannel;
  readonly #watchers = new Set<(id: string, elsewhere: boolean) => void>();
  #connection: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name = 'woundbook') {
    this.#name = name;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }: MessageEvent<string>) => this.#watchers.forEach((it) => it(data, true));
  }

  read<T>(work: (reading: Reading) => Promise<T>): Promise<T> {
    return this.#transact((database) => database.transaction(STORES), work);
  }

  /** Answers once the change is on the disk, and tells every tab which campaign it concerned. */
  async write<T>(id: string, work: (writing: Writing) => Promise<T>): Promise<T> {
    const done = await this.#transact((it) => it.transaction(STORES, 'readwrite', { durability: 'strict' }), work);
    this.#channel.postMessage(id);
    this.#watchers.forEach((it) => it(id, false));
    return done;
  }

  /** For a record that can be made again: it waits for no disk, and no tab is told. */
  writeQuietly<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
    return this.#transact((it) => it.transaction(STORES, 'readwrite', { durability: 'relaxed' }), work);
  }

  /** Tells of each write, and whether another tab made it. Gives the way to stop. */
  watch(changed: (id: string, elsewhere: boolean) => void): () => void {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  }

  async #transact<Transaction extends Reading, T>(
    begin: (database: IDBPDatabase<Schema>) => Transaction,
    work: (transaction: Transaction) => Promise<T>,
  ): Promise<T> {
    let transaction: Transaction | undefined;
    try {
      transaction = begin(await (this.#connection ??= this.#connect()));
      const [done] = await Promise.all([work(transaction), transaction.done]);
      return done;
    } catch (thrown) {
      // A browser may close a connection without a word, so the next try makes a new one.
      if (thrown instanceof DOMException) this.#disconnect();
      const cause = transaction?.error;
      try {
        transaction?.abort();
      } catch {
        // It has ended already.
      }
      throw worded(cause ?? thrown);
    }
  }

  #connect(): Promise<IDBPDatabase<Schema>> {
    const disconnect = () => this.#disconnect();
    return openDB<Schema>(this.#name, VERSION, { upgrade, blocking: disconnect, terminated: disconnect });
  }

  #disconnect(): void {
    this.#connection?.then((it) => it.close()).catch(() => {});
    this.#connection = undefined;
  }
}
