import { logColumns, rosterColumns, type LogEntry, type RosterEntry } from '@woundbook/engine';
import {
  spliced,
  type CampaignStore,
  type Closing,
  type Edit,
  type Stored,
  type TableName,
} from '@woundbook/tracker/store';
import {
  applyUpgrade,
  Declined,
  logEntries,
  sameBook,
  TABLES,
  valueOf,
  type Book,
  type ColumnKey,
  type Monster,
} from '@woundbook/workbook';
import { WHEN_FREE, whyFailed, type Run } from './cells.ts';
import { Incomplete, NOTE_SETTING, readCampaign, type Found } from './read.ts';
import { writeSnapshot } from './snapshot.ts';
import { editTable } from './tables.ts';

/** One paste or fill raises several events. */
const EVENT_LULL = 20;

/**
 * After an entry, Snapshot waits only until that entry is on show, and is part of the same undo step. After the GM's
 * own edits it would be an unseen step on top of theirs, so it waits until they can have no more thought of undoing.
 */
export const SNAPSHOT_DELAY = { afterOurs: 50, afterTheirs: 120_000 };

type Work<T> = (context: Excel.RequestContext) => Promise<T>;

const seldom = () => import('./seldom.ts');
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function explained(thrown: unknown): never {
  throw thrown instanceof Declined ? thrown : new Error(whyFailed(thrown), { cause: thrown });
}

/** Whether an older format can take an edit as it stands. Only plain hits mean the same in both. */
function fitsOldFormat({ upgrade }: Found, { table, header, rows }: Edit): boolean {
  if (!upgrade) return true;
  const readsAlike = upgrade.renames.length === 0 && upgrade.insertions.every((it) => it.table !== 'log');
  return (
    table === 'log' &&
    readsAlike &&
    logEntries([header, ...rows]).every(({ event, details, roll }) => !event && !details && !roll)
  );
}

/** A campaign in the open workbook. One in an older format is read as it will be, and upgraded once it has to be. */
export class OfficeStore implements CampaignStore {
  readonly #run: Run;
  readonly #onIncomplete: (found: Incomplete) => void;
  readonly #listeners = new Set<() => void>();
  #listening = false;
  #found: Found | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #writes = 0;
  #snapshotOf: Book | undefined;
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;

  /** `onIncomplete` hears of each read that finds no whole campaign. */
  constructor(run: Run, onIncomplete: (found: Incomplete) => void = () => {}) {
    this.#run = run;
    this.#onIncomplete = onIncomplete;
  }

  async read(): Promise<Stored> {
    const found = this.#look(async (context) => {
      await this.#listen(context);
      return readCampaign(context);
    });
    found.catch((thrown: unknown) => thrown instanceof Incomplete && this.#onIncomplete(thrown));
    const { book, note, upgrade } = (this.#found = await found);
    this.#snapshotLater(book);
    return { book: upgrade ? applyUpgrade(book, upgrade) : book, note };
  }

  append(edit: Edit): Promise<void> {
    return this.#edit(edit, true);
  }

  remove(edit: Edit): Promise<void> {
    return this.#edit(edit, false);
  }

  replace(edit: Edit): Promise<void> {
    return this.#edit(edit, false);
  }

  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  closeNight(closing: Closing): Promise<void> {
    return this.#write(async (context) => {
      const { upgradeWorkbook, closeNight } = await seldom();
      await upgradeWorkbook(context);
      await closeNight(context, closing);
      this.#found = await readCampaign(context).catch(() => undefined);
      await this.#snapshot(context);
    });
  }

  listNights(): Promise<readonly string[]> {
    return this.#look(async (context) => (await (await seldom()).findNights(context)).map(({ title }) => title));
  }

  readNight(title: string) {
    return this.#look(async (context) => (await seldom()).loadNight(context, title));
  }

  readLibrary(): Promise<readonly Monster[]> {
    return this.#look(async (context) =>
      (await (await seldom()).loadLibrary(context)).filter((monster) => monster !== undefined),
    );
  }

  addMonsters(monsters: readonly Monster[]): Promise<void> {
    return this.#write(async (context) => (await seldom()).addMonsters(context, monsters));
  }

  removeMonsters(ids: readonly string[]): Promise<void> {
    return this.#write(async (context) => (await seldom()).removeMonsters(context, ids));
  }

  /** Puts back any column that the entries need: the GM may have deleted it, or an upgrade have stopped short. */
  async upgradeFor(table: TableName, entries: readonly (LogEntry | RosterEntry)[]): Promise<boolean> {
    if (table === 'rulings' || !this.#found) return false;
    const { book, upgrade } = this.#found;
    const [header = []] = (upgrade && table === 'roster' ? applyUpgrade(book, upgrade) : book)[table];
    const places: Partial<Record<string, number>> =
      table === 'log' ? valueOf(logColumns(header)) : valueOf(rosterColumns(header));
    const used = entries.flatMap((entry) =>
      Object.entries(entry).flatMap(([key, value]) => ((value ?? '') === '' ? [] : key)),
    );
    const missing = [...new Set(used)].filter((key) => places[key] === -1) as ColumnKey[];
    if (missing.length === 0) return false;
    await this.#write(async (context) => {
      const { upgradeWorkbook, addColumns } = await seldom();
      await upgradeWorkbook(context);
      addColumns(context.workbook.tables.getItem(TABLES[table]), missing);
      await context.sync();
    });
    return true;
  }

  async #edit(edit: Edit, appending: boolean): Promise<void> {
    if (!this.#found || !fitsOldFormat(this.#found, edit))
      await this.#write(async (context) => {
        await (await seldom()).upgradeWorkbook(context);
        this.#found = await readCampaign(context);
      });
    await new Promise<void>((stored, failed) => {
      const entry: Work<void> = async (context) => {
        if (edit.table === 'rulings') await (await seldom()).editRulings(context, edit);
        else await editTable(context, TABLES[edit.table], edit, appending);
        if (edit.note !== undefined) {
          context.workbook.settings.add(NOTE_SETTING, edit.note);
          await context.sync().catch(() => {});
        }
        stored();
        this.#found &&= { ...this.#found, book: spliced(this.#found.book, edit) };
        await pause(SNAPSHOT_DELAY.afterOurs);
        if (this.#writes === 1) await this.#snapshot(context);
      };
      this.#write(entry, { mergeUndoGroup: true }).catch(failed);
    });
  }

  /** Writes go one at a time, so that each checks the table as the last one left it. */
  #write<T>(work: Work<T>, options: Excel.RunOptions = {}): Promise<T> {
    this.#writes++;
    const written = this.#lastWrite.then(() => this.#run(options, work)).finally(() => this.#writes--);
    this.#lastWrite = written.catch(() => {});
    return written.catch(explained);
  }

  #look<T>(work: Work<T>): Promise<T> {
    return this.#lastWrite.then(() => this.#run(WHEN_FREE, work)).catch(explained);
  }

  async #listen(context: Excel.RequestContext): Promise<void> {
    if (this.#listening) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const changed = async (event: object) => {
      if ('triggerSource' in event && event.triggerSource === 'ThisLocalAddin') return;
      clearTimeout(timer);
      timer = setTimeout(() => this.#listeners.forEach((listener) => listener()), EVENT_LULL);
    };
    context.workbook.worksheets.onChanged.add(changed);
    context.workbook.worksheets.onDeleted.add(changed);
    await context.sync();
    this.#listening = true;
  }

  /** A copy that could not be written is no reason to fail an entry, and the next entry writes it. */
  async #snapshot(context: Excel.RequestContext): Promise<void> {
    clearTimeout(this.#snapshotTimer);
    this.#snapshotOf = this.#found?.book;
    if (this.#snapshotOf) await writeSnapshot(context, this.#snapshotOf).catch(() => {});
  }

  /** Once for each state of the campaign, so that a write which the GM undoes stays undone. */
  #snapshotLater(book: Book): void {
    clearTimeout(this.#snapshotTimer);
    if (this.#snapshotOf && sameBook(this.#snapshotOf, book)) return;
    const write = () => this.#run({ ...WHEN_FREE, mergeUndoGroup: true }, (context) => this.#snapshot(context));
    this.#snapshotTimer = setTimeout(() => void write(), SNAPSHOT_DELAY.afterTheirs);
  }
}
