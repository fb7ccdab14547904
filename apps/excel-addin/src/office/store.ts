import { Conflict, spliced, type CampaignStore, type Edit, type Stored } from '@woundbook/tracker/store';
import { Declined, sameBook, type Book, type ColumnKey, type Monster } from '@woundbook/workbook';
import { codeOf, WHEN_FREE, whyFailed, type Run } from './cells.ts';
import { writeNote, writeSplices } from './edit.ts';
import { Incomplete, Outdated, readCampaign } from './read.ts';
import { isSnapshotBehind, loadSnapshot, markSnapshot, writeSnapshot } from './snapshot.ts';
import { UndoGroups } from './undo-groups.ts';

/** One paste or fill raises several events. */
const EVENT_LULL = 20;

/**
 * After an entry, Snapshot waits only until that entry is on show, and is part of the same undo step. After the GM's
 * own edits it would be an unseen step on top of theirs, so it waits until they can have no more thought of undoing.
 * Where any write would clear their undo, it waits for the next entry.
 */
export const SNAPSHOT_DELAY = { afterOurs: 50, afterTheirs: 120_000 };

type Work<T> = (context: Excel.RequestContext) => Promise<T>;

interface Options {
  /** Hears of each read that finds no whole campaign in the current format. */
  readonly onUnopened?: (why: Incomplete | Outdated) => void;
  /** This Excel has ExcelApi 1.20. */
  readonly keepsUndo?: boolean;
}

const library = () => import('./library.ts');
const nights = () => import('./nights.ts');
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function explained(thrown: unknown): never {
  throw thrown instanceof Declined ? thrown : new Error(whyFailed(thrown), { cause: thrown });
}

/** A campaign in the open workbook. */
export class OfficeStore implements CampaignStore {
  /** The note is a workbook setting, which is sent whole with every entry. */
  readonly noteLimit = 30_000;
  readonly #run: Run;
  readonly #onUnopened: (why: Incomplete | Outdated) => void;
  readonly #groups: UndoGroups;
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
  /** An entry is in that Snapshot does not show. Unknown until the first read. */
  #isBehind: boolean | undefined;
  #snapshotOf: Book | undefined;
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(run: Run, { onUnopened = () => {}, keepsUndo = true }: Options = {}) {
    this.#groups = new UndoGroups(keepsUndo);
    this.#run = run;
    this.#onUnopened = onUnopened;
  }

  async read(): Promise<Stored> {
    const found = this.#look(async (context) => {
      await this.#listen(context);
      await this.#settle(context).catch(() => {});
      this.#isBehind ??= await isSnapshotBehind(context);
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
    const wasGrouped = this.#groups.options.mergeUndoGroup;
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
      if (this.#made === edit) return;
      // What Excel had kept of it has been taken back, or will be before it is written again.
      if (wasGrouped && codeOf(thrown) === 'UndoNotSupported') return this.write(edit);
      throw thrown;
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
    if (!this.#isBehind && !this.#groups.keepsUndo) return;
    const delay = this.#isBehind ? SNAPSHOT_DELAY.afterOurs : SNAPSHOT_DELAY.afterTheirs;
    this.#snapshotTimer = setTimeout(() => void this.#snapshotAlone(), delay);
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
  #enter({ expected, splices, rules, note }: Edit): Promise<void> {
    return new Promise<void>((stored, failed) => {
      let isIn = false;
      const entry: Work<void> = async (context) => {
        if (rules) await (await import('./rule-set.ts')).writeRules(context, expected, rules);
        else await writeSplices(context, expected, splices);
        await writeNote(context, note);
        this.#book = { ...spliced(expected, splices), ...(rules && { rules }) };
        isIn = this.#isBehind = true;
        stored();
        await pause(SNAPSHOT_DELAY.afterOurs);
        if (this.#writes === 1) await this.#snapshot(context);
      };
      this.#write(entry, this.#groups.options).catch((thrown: Error) => {
        if (this.#groups.failed(thrown) && isIn) void this.#snapshotAlone();
        failed(thrown);
      });
    });
  }

  async #settle(context: Excel.RequestContext): Promise<void> {
    const edit = this.#unsettled;
    if (!edit) return;
    if (await (await import('./settle.ts')).settle(context, edit)) {
      this.#made = edit;
      this.#book = spliced(edit.expected, edit.splices);
      this.#isBehind = true;
    }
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

  /** A copy that could not be written is no reason to trouble the GM, and the next entry writes it. */
  async #snapshotAlone(): Promise<void> {
    await this.#lastWrite;
    const write = this.#run({ ...WHEN_FREE, ...this.#groups.options }, (context) => this.#snapshot(context));
    await write.catch((thrown: unknown) => (this.#groups.failed(thrown) ? this.#snapshotAlone() : undefined));
  }

  async #snapshot(context: Excel.RequestContext): Promise<void> {
    clearTimeout(this.#snapshotTimer);
    const book = (this.#snapshotOf = this.#book);
    if (!book) return;
    this.#isBehind = false;
    await writeSnapshot(context, book);
    if (!(await isSnapshotBehind(context)) || this.#isBehind) return;
    markSnapshot(context, 'written');
    await context.sync();
  }
}
