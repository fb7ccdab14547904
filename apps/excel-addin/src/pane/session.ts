import { logColumns, review, type HistoryLine, type LogEntry, type RuleSetId } from '@woundbook/engine';
import { Declined, logRows, sameBook, valueOf, type Book } from '@woundbook/workbook';
import { whyFailed } from '../office/cells.ts';
import { readCampaign, type Store } from '../office/read.ts';
import { needsRepair } from '../office/repair.ts';
import { append, deleteLogRows } from '../office/rows.ts';
import { writeSnapshot } from '../office/snapshot.ts';
import { readTurns, writeTurns, type Turns } from '../office/turns.ts';
import { foresee, type OpenCampaign } from './open-campaign.ts';

const LINES_SHOWN = 20;

/** A write can cost the GM Excel's own undo, so after their edits the snapshot waits for a lull. */
const SNAPSHOT_DELAY = { afterOurs: 50, afterTheirs: 15_000 };

/** One paste or fill raises several events. What the pane logs is on show already, and is read back in a lull. */
const READ_DELAY = { afterOurs: 300, afterTheirs: 20 };

export type Screen =
  | { readonly kind: 'loading' }
  | { readonly kind: 'refused'; readonly why: string; readonly passing: boolean }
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
  readonly notice?: Notice | undefined;
  /** Why the campaign on show could not be read again, and so may be out of date. */
  readonly unread?: string | undefined;
}

/** Rows that were logged together, and so are undone together. Indexes count the table's rows from 0. */
interface Batch {
  readonly first: number;
  readonly last: number;
  /** The turns as they were, if logging the rows moved them on. */
  readonly turns?: Turns | null;
}

const WHEN_FREE: Excel.RunOptions = { delayForCellEdit: true };

/** An unchanged book keeps its identity, so that a view loses no work to an edit elsewhere in the workbook. */
async function readScreen(context: Excel.RequestContext, known: Book | undefined): Promise<Screen> {
  const found = await readCampaign(context);
  if (!found.book) return { kind: 'incomplete', ...found };
  const turns = await readTurns(context);
  const book = known && sameBook(known, found.book) ? known : found.book;
  return { kind: 'open', campaign: { ...valueOf(review(book, LINES_SHOWN)), book, turns } };
}

function refusal(thrown: unknown): Screen {
  return { kind: 'refused', why: whyFailed(thrown), passing: !(thrown instanceof Declined) };
}

/** The log has already changed, so a failure here must not be told as the log's: the GM would do it twice. */
function moveTurns(context: Excel.RequestContext, turns: Turns | null): Promise<Notice | void> {
  return writeTurns(context, turns).catch((thrown: unknown) => ({
    text: `The log is up to date, but the turn order was not saved. ${whyFailed(thrown)}`,
  }));
}

/** The pane's view of the workbook. It keeps nothing that the workbook lacks: every change is written, then read back. */
export class Session {
  state: SessionState = { screen: { kind: 'loading' }, busy: false, brokenFormulas: false };
  readonly #show: () => void;
  #batches: Batch[] = [];
  #turnsSaved = Promise.resolve();
  #readsBegun = 0;
  #readShown = 0;
  #snapshotTimer: ReturnType<typeof setTimeout> | undefined;
  #readTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(show: () => void) {
    this.#show = show;
  }

  async start(): Promise<void> {
    const changed = async (event: object) => {
      if ('triggerSource' in event && event.triggerSource === 'ThisLocalAddin') return;
      this.#refreshSoon('afterTheirs');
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
    const saving = this.#turnsSaved;
    await saving;
    let screen = await Excel.run(WHEN_FREE, (context) => readScreen(context, this.#campaign?.book)).catch(refusal);
    if (read < this.#readShown) return;
    this.#readShown = read;
    const shown = this.#campaign;
    // What the GM is typing must outlive a lost connection.
    if (shown && screen.kind === 'refused' && screen.passing) return this.#set({ unread: screen.why });
    if (shown && screen.kind === 'open' && saving !== this.#turnsSaved)
      screen = { kind: 'open', campaign: { ...screen.campaign, turns: shown.turns } };
    this.#set({ screen, unread: undefined });
    clearTimeout(this.#snapshotTimer);
    if (screen.kind !== 'open') return;
    const { book } = screen.campaign;
    // Starting with the workbook keeps the snapshot current on nights when the pane is never opened.
    if (!shown) Office.addin.setStartupBehavior(Office.StartupBehavior.load).catch(() => {});
    const save = (context: Excel.RequestContext) => writeSnapshot(context, book);
    this.#snapshotTimer = setTimeout(() => void this.#quietly('Snapshot is out of date.', save), snapshotDelay);
  }

  async checkFormulas(): Promise<void> {
    if (this.state.screen.kind !== 'open') return;
    await this.#quietly('The formulas could not be checked.', async (context) => {
      this.#set({ brokenFormulas: await needsRepair(context) });
    });
  }

  /** Makes one change to the workbook. False, with the reason on show, if it failed. */
  async change(
    failure: string,
    work: (context: Excel.RequestContext) => Promise<Notice | void>,
    foreseen?: () => OpenCampaign | undefined,
  ): Promise<boolean> {
    if (this.state.busy) return false;
    this.#set({ busy: true });
    const notice = await Excel.run(work).catch((thrown: unknown): Notice => ({
      text: `${failure} ${whyFailed(thrown)}`,
      failed: true,
    }));
    const campaign = notice ? undefined : foreseen?.();
    if (campaign) {
      this.#readShown = ++this.#readsBegun;
      this.state = { ...this.state, screen: { kind: 'open', campaign } };
    }
    // After a failure the read may have to wait for the very cell edit that caused it.
    if (campaign || notice?.failed) this.#refreshSoon(campaign ? 'afterOurs' : 'afterTheirs');
    else await this.refresh();
    this.#set({ busy: false, notice: notice ?? undefined });
    return !notice?.failed;
  }

  /** `turns` is where the fight stands once the entries are in. */
  log(entries: readonly LogEntry[], turns?: Turns): Promise<boolean> {
    const before = this.#campaign;
    let first = 0;
    const write = async (context: Excel.RequestContext) => {
      first = await append(context, 'log', (header) => logRows(header, entries));
      this.#batches.push({ first, last: first + entries.length - 1, ...(turns && { turns: before?.turns }) });
      return turns && moveTurns(context, turns);
    };
    return this.change('Not logged.', write, () =>
      before && before === this.#campaign
        ? foresee({ ...before, turns: turns ?? before.turns }, entries, first)
        : undefined,
    );
  }

  /** Shows at once and is saved in order, since a GM types initiatives faster than Excel answers. */
  setTurns(turns: Turns | null): void {
    const campaign = this.#campaign;
    if (campaign) this.#set({ screen: { kind: 'open', campaign: { ...campaign, turns } } });
    const save = () => this.#quietly('The turn order was not saved.', (context) => writeTurns(context, turns));
    this.#turnsSaved = this.#turnsSaved.then(save);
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

  #refreshSoon(cause: keyof typeof READ_DELAY): void {
    clearTimeout(this.#readTimer);
    this.#readTimer = setTimeout(() => void this.refresh(SNAPSHOT_DELAY[cause]), READ_DELAY[cause]);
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
