import { Conflict, spliced, type CampaignStore, type Edit, type Stored } from '@woundbook/tracker/store';
import { Declined, sameBook, type Book, type ColumnKey, type Monster } from '@woundbook/workbook';
import { WHEN_FREE, whyFailed, type Run } from './cells.ts';
import { writeNote, writeSplices } from './edit.ts';
import { Incomplete, Outdated, readCampaign } from './read.ts';
import { loadSnapshot, writeSnapshot } from './snapshot.ts';

/** One paste or fill raises several events. */
const EVENT_LULL = 20;

/**
 * After an entry, Snapshot waits only until that entry is on show, and is part of the same undo step. After the GM's
 * own edits it would be an unseen step on top of theirs, so it waits until they can have no more thought of undoing.
 */
export const SNAPSHOT_DELAY = { afterOurs: 50, afterTheirs: 120_000 };

type Work<T> = (context: Excel.RequestContext) => Promise<T>;

const library = () => import('./library.ts');
const nights = () => import('./nights.ts');
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function explained(thrown: unknown): never {
  throw thrown instanceof Declined ? thrown : new Error(whyFailed(thrown), { cause: thrown });
}

/** A campaign in the open workbook. */
export class OfficeStore implements CampaignStore {
  readonly #run: Run;
  readonly #onUnopened: (why: Incomplete | Outdated) => void;
  readonly #listeners = new Set<() => void>();
  #listening = false;
  /** Absent until it has been read, and whenever it could not be. */
  #book: Book | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #writes = 0;
  /** An edit that failed, of which Excel may have kept any part. */
  #unsettled: Edit | undefined;
  /** The last such edit that turned out to have been made whole. */
  #made: Edit | undefined;
  #snapshotOf: Book | undefined;
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;

  /** `onUnopened` hears of each read that finds no whole campaign in the current format. */
  constructor(run: Run, onUnopened: (why: Incomplete | Outdated) => void = () => {}) {
    this.#run = run;
    this.#onUnopened = onUnopened;
  }

  async read(): Promise<Stored> {
    const found = this.#look(async (context) => {
      await this.#listen(context);
      await this.#settle(context).catch(() => {});
      return readCampaign(context);
    });
    const stored = await found.catch((thrown: unknown) => {
      this.#book = undefined;
      if (thrown instanceof Incomplete || thrown instanceof Outdated) this.#onUnopened(thrown);
      throw thrown;
    });
    this.#book = stored.book;
    return stored;
  }

  async write(edit: Edit): Promise<void> {
    const settle = () => this.#write((context) => this.#settle(context));
    if (this.#unsettled) await settle();
    if (this.#made === edit) return;
    if (!this.#book) await this.read();
    try {
      // Sheets cannot be added or deleted within a step of Excel's undo.
      if (edit.closes) await this.#write(async (context) => (await nights()).addNight(context, edit.closes!));
      await this.#enter(edit);
      if (edit.reopens) await this.#write(async (context) => (await nights()).removeNight(context, edit.reopens!));
    } catch (thrown) {
      if (thrown instanceof Conflict && edit.closes)
        await this.#write(async (context) => (await nights()).removeNight(context, edit.closes!.title));
      if (thrown instanceof Conflict) throw thrown;
      this.#unsettled = edit;
      await settle().catch(() => {});
      if (this.#made !== edit) throw thrown;
    }
  }

  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  readShown() {
    return this.#look(async (context) => (await loadSnapshot(context))?.shown);
  }

  /** Once for each state of the campaign, so that a write which the GM undoes stays undone. */
  keepShown(book: Book): void {
    clearTimeout(this.#snapshotTimer);
    if (this.#snapshotOf && sameBook(this.#snapshotOf, book)) return;
    const write = () => this.#run({ ...WHEN_FREE, mergeUndoGroup: true }, (context) => this.#snapshot(context));
    this.#snapshotTimer = setTimeout(() => void write(), SNAPSHOT_DELAY.afterTheirs);
  }

  listNights(): Promise<readonly string[]> {
    return this.#look(async (context) => (await (await nights()).findNights(context)).map(({ title }) => title));
  }

  readNight(title: string) {
    return this.#look(async (context) => (await nights()).loadNight(context, title));
  }

  readLibrary(): Promise<readonly Monster[]> {
    return this.#look(async (context) =>
      (await (await library()).loadLibrary(context)).filter((monster) => monster !== undefined),
    );
  }

  addMonsters(monsters: readonly Monster[]): Promise<number> {
    return this.#write(async (context) => (await library()).addMonsters(context, monsters));
  }

  removeMonsters(ids: readonly string[]): Promise<void> {
    return this.#write(async (context) => (await library()).removeMonsters(context, ids));
  }

  addColumn(key: ColumnKey): Promise<void> {
    return this.#write(async (context) => {
      (await import('./draw.ts')).addColumns(context, [key]);
      await context.sync();
    });
  }

  /** Answers as soon as the rows are in, and goes on to write Snapshot within the same step of Excel's undo. */
  #enter({ expected, splices, note }: Edit): Promise<void> {
    return new Promise<void>((stored, failed) => {
      const entry: Work<void> = async (context) => {
        await writeSplices(context, expected, splices);
        await writeNote(context, note);
        stored();
        this.#book = spliced(expected, splices);
        await pause(SNAPSHOT_DELAY.afterOurs);
        if (this.#writes === 1) await this.#snapshot(context);
      };
      this.#write(entry, { mergeUndoGroup: true }).catch(failed);
    });
  }

  async #settle(context: Excel.RequestContext): Promise<void> {
    const edit = this.#unsettled;
    if (!edit) return;
    if (await (await import('./settle.ts')).settle(context, edit)) this.#made = edit;
    this.#unsettled = undefined;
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
    this.#snapshotOf = this.#book;
    if (this.#snapshotOf) await writeSnapshot(context, this.#snapshotOf).catch(() => {});
  }
}
