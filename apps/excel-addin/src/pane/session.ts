import { logColumns, review, type HistoryLine, type LogEntry, type Review, type RuleSetId } from '@woundbook/engine';
import { valueOf, whyFailed } from '../office/cells.ts';
import { readCampaign, type Book, type Store } from '../office/read.ts';
import { needsRepair } from '../office/repair.ts';
import { append, deleteLogRows, logRows } from '../office/rows.ts';
import { writeSnapshot } from '../office/snapshot.ts';
import { readTurns, writeTurns, type Turns } from '../office/turns.ts';

const LINES_SHOWN = 20;

/** A write can cost the GM Excel's own undo, so after their edits the snapshot waits for a lull. */
const SNAPSHOT_DELAY = { afterOurs: 300, afterTheirs: 15_000 };

/** One paste or fill raises several events. */
const EVENT_DELAY = 20;

export interface OpenCampaign extends Review {
  readonly book: Book;
  readonly turns: Turns | null;
}

export type Screen =
  | { readonly kind: 'loading' }
  | { readonly kind: 'refused'; readonly why: string }
  | { readonly kind: 'incomplete'; readonly missing: readonly Store[]; readonly rules: RuleSetId | undefined }
  | { readonly kind: 'open'; readonly campaign: OpenCampaign };

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly offer?: { readonly label: string; readonly take: () => unknown };
}

export interface SessionState {
  readonly screen: Screen;
  readonly busy: boolean;
  readonly brokenFormulas: boolean;
  readonly notice: Notice | undefined;
}

/** Rows that were logged together, and so are undone together. Indexes count the table's rows from 0. */
interface Batch {
  readonly first: number;
  readonly last: number;
  /** The turns as they were, if logging the rows moved them on. */
  readonly turns?: Turns | null;
}

const WHEN_FREE: Excel.RunOptions = { delayForCellEdit: true };

/** The log has already changed, so a failure here must not be told as the log's: the GM would do it twice. */
function moveTurns(context: Excel.RequestContext, turns: Turns | null): Promise<Notice | void> {
  return writeTurns(context, turns).catch((thrown: unknown) => ({
    text: `The log is up to date, but the turn order was not saved. ${whyFailed(thrown)}`,
  }));
}

/** The pane's view of the workbook. It keeps nothing that the workbook lacks: every change is written, then read back. */
export class Session {
  state: SessionState = { screen: { kind: 'loading' }, busy: false, brokenFormulas: false, notice: undefined };
  readonly #show: () => void;
  #batches: Batch[] = [];
  #readsBegun = 0;
  #readShown = 0;
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;
  #eventTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(show: () => void) {
    this.#show = show;
  }

  async start(): Promise<void> {
    const changed = async (event: object) => {
      if ('triggerSource' in event && event.triggerSource === 'ThisLocalAddin') return;
      clearTimeout(this.#eventTimer);
      this.#eventTimer = setTimeout(() => void this.refresh(SNAPSHOT_DELAY.afterTheirs), EVENT_DELAY);
    };
    await this.refresh();
    await this.#quietly('Edits in the sheets will not show here until the pane is reopened.', async (context) => {
      context.workbook.worksheets.onChanged.add(changed);
      context.workbook.worksheets.onDeleted.add(changed);
      await context.sync();
    });
    await this.checkFormulas();
  }

  async refresh(snapshotDelay = SNAPSHOT_DELAY.afterOurs): Promise<void> {
    const read = ++this.#readsBegun;
    const screen = await Excel.run(WHEN_FREE, async (context): Promise<Screen> => {
      const found = await readCampaign(context);
      if (!found.book) return { kind: 'incomplete', ...found };
      const turns = await readTurns(context);
      return { kind: 'open', campaign: { ...valueOf(review(found.book, LINES_SHOWN)), book: found.book, turns } };
    }).catch((thrown: unknown): Screen => ({ kind: 'refused', why: whyFailed(thrown) }));
    if (read < this.#readShown) return;
    this.#readShown = read;
    const opened = screen.kind === 'open' && this.state.screen.kind !== 'open';
    this.#set({ screen });
    clearTimeout(this.#snapshotTimer);
    if (screen.kind !== 'open') return;
    // Starting with the workbook keeps the snapshot current on nights when the pane is never opened.
    if (opened) Office.addin.setStartupBehavior(Office.StartupBehavior.load).catch(() => {});
    const save = (context: Excel.RequestContext) => writeSnapshot(context, screen.campaign.book);
    this.#snapshotTimer = setTimeout(() => void this.#quietly('Snapshot is out of date.', save), snapshotDelay);
  }

  async checkFormulas(): Promise<void> {
    if (this.state.screen.kind !== 'open') return;
    await this.#quietly('The formulas could not be checked.', async (context) => {
      this.#set({ brokenFormulas: await needsRepair(context) });
    });
  }

  /** Makes one change to the workbook. False, with the reason on show, if it failed. */
  async change(failure: string, work: (context: Excel.RequestContext) => Promise<Notice | void>): Promise<boolean> {
    if (this.state.busy) return false;
    this.#set({ busy: true });
    const notice = await Excel.run(work).catch((thrown: unknown): Notice => ({
      text: `${failure} ${whyFailed(thrown)}`,
      failed: true,
    }));
    // After a failure the read may have to wait for the very cell edit that caused it.
    if (notice?.failed) void this.refresh(SNAPSHOT_DELAY.afterTheirs);
    else await this.refresh();
    this.#set({ busy: false, notice: notice ?? undefined });
    return !notice?.failed;
  }

  /** `turns` is where the fight stands once the entries are in. */
  log(entries: readonly LogEntry[], turns?: Turns): Promise<boolean> {
    const before = this.#campaign?.turns;
    return this.change('Not logged.', async (context) => {
      const first = await append(context, 'log', (header) => logRows(header, entries));
      this.#batches.push({ first, last: first + entries.length - 1, ...(turns && { turns: before }) });
      return turns && moveTurns(context, turns);
    });
  }

  setTurns(turns: Turns | null): Promise<boolean> {
    return this.change('The turn order was not saved.', (context) => writeTurns(context, turns));
  }

  /** The line that `undo` would take back. What a closed night carried over is not one. */
  get undoable(): HistoryLine | undefined {
    const { book, lines } = this.#campaign ?? {};
    const line = lines?.at(-1);
    if (!book || !line) return undefined;
    const { event } = valueOf(logColumns(book.log[0] ?? []));
    return book.log[line.row - 1]?.[event] === 'carry' ? undefined : line;
  }

  undo(): Promise<boolean> {
    const [campaign, line] = [this.#campaign, this.undoable];
    return this.change('Not undone.', async (context) => {
      if (!campaign || !line) return undefined;
      const last = line.row - 2;
      const latest = this.#batches.at(-1);
      const batch = latest?.last === last ? latest : { first: last, last };
      const rows = campaign.book.log.slice(batch.first + 1, last + 2);
      await deleteLogRows(context, batch.first, rows);
      this.#batches = this.#batches.filter((it) => it.last < batch.first);
      const stuck = batch.turns === undefined ? undefined : await moveTurns(context, batch.turns);
      const take = () =>
        this.change('Not put back.', async (again) => {
          const first = await append(again, 'log', () => rows);
          this.#batches.push({ ...batch, first, last: first + rows.length - 1 });
          return batch.turns === undefined ? undefined : moveTurns(again, campaign.turns);
        });
      return (
        stuck ?? {
          text: `Undone: ${rows.length > 1 ? `${rows.length} rows.` : line.text}`,
          offer: { label: 'Put back', take },
        }
      );
    });
  }

  /** For when the log's rows have been replaced. */
  forgetBatches(): void {
    this.#batches = [];
  }

  dismiss(): void {
    this.#set({ notice: undefined });
  }

  get #campaign(): OpenCampaign | undefined {
    return this.state.screen.kind === 'open' ? this.state.screen.campaign : undefined;
  }

  async #quietly(failure: string, work: (context: Excel.RequestContext) => Promise<void>): Promise<void> {
    await Excel.run(WHEN_FREE, work).catch((thrown: unknown) =>
      this.#set({ notice: { text: `${failure} ${whyFailed(thrown)}`, failed: true } }),
    );
  }

  #set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    this.#show();
  }
}
