import type { HistoryLine, LogEntry, Range, RosterEntry } from '@woundbook/engine';
import { Declined, logRows, rosterRows, valueOf } from '@woundbook/workbook';
import { ranOut, toldTogether } from '../wording.ts';
import { bookMatches, Conflict, editOf, endOf, spliced } from '../store/index.ts';
import type { CampaignStore, Edit, TableName } from '../store/index.ts';
import { afterEdit, linesFrom, openBook, type CampaignState } from './campaign.ts';
import { editFor, nextStep, NO_HISTORY, pushed, readNote, reversal, writeNote } from './history.ts';
import type { Direction, History, Step } from './history.ts';
import { numberedOn } from './numbering.ts';
import { Discarded, Queue, type Pending, type QueueState } from './queue.ts';

export interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  readonly offer?: { readonly label: string; readonly take: () => unknown };
}

export interface SessionState extends QueueState {
  /** Only what has been stored. Absent until it has first been read. */
  readonly campaign?: CampaignState | undefined;
  /** Why the campaign could not be read, and so is absent or may be out of date. */
  readonly unread?: string | undefined;
  readonly notice?: Notice | undefined;
  /** What the last change did, if the foot of the log does not say: `Undone: Ash 12`. */
  readonly report?: string | undefined;
}

/** `rows` take the place of `count` rows from index `at`, where the header is 0. */
export interface Splice {
  readonly table: TableName;
  readonly at: number;
  readonly count: number;
  readonly rows: Range;
}

/** Rows, or a way to work them out from the campaign as it is once earlier changes are in. */
export type Entries = readonly LogEntry[] | ((campaign: CampaignState) => readonly LogEntry[]);

type Marks = Pick<Step, 'label' | 'more'>;

export const reasonOf = (thrown: unknown) => (thrown instanceof Error ? thrown.message : 'No reason was given.');

/** One GM's view of a stored campaign. Its methods give `false`, with the reason on show, if nothing was changed. */
export class Session {
  state: SessionState = { pending: [], stalled: undefined };
  readonly store: CampaignStore;
  /** The site's address, which holds the rules and the manual. */
  readonly site: string;
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue((state) => this.#set(state));
  #history = NO_HISTORY;
  #note = '';
  #readQueued = false;
  #unsubscribe = () => {};

  constructor(store: CampaignStore, site: string) {
    this.store = store;
    this.site = site;
  }

  start(): Promise<void> {
    this.#unsubscribe = this.store.subscribe(() => void this.refresh());
    return this.refresh();
  }

  stop(): void {
    this.#unsubscribe();
    this.#listeners.clear();
  }

  subscribe(changed: () => void): () => void {
    this.#listeners.add(changed);
    return () => this.#listeners.delete(changed);
  }

  async refresh(): Promise<void> {
    if (this.#readQueued) return;
    this.#readQueued = true;
    await this.#queue.run({ label: '' }, () => {
      this.#readQueued = false;
      return this.#read().catch((thrown: unknown) => this.#set({ unread: reasonOf(thrown) }));
    });
  }

  /** Adds one entry, however many rows it has. */
  log(entries: Entries, label: string, { passesTurn = false } = {}): Promise<boolean> {
    return this.#change({ label, passesTurn }, 'Not logged', async () => {
      const append = () => this.#appendLog(typeof entries === 'function' ? entries(this.#campaign) : entries);
      await append().catch(async (thrown: unknown) => {
        // A hit still belongs after someone else's row. A turn that they have just passed on must not pass twice.
        if (!(thrown instanceof Conflict) || passesTurn) throw thrown;
        await this.#read();
        await append();
      });
    });
  }

  /** Changes rows as they are on show now, as one undo. Each `at` counts the rows after the splices before it. */
  edit(splices: readonly Splice[], label: string): Promise<boolean> {
    let { book } = this.#campaign;
    const edits = splices.map(({ table, at, count, rows }) => {
      const edit = editOf(book, table, at, count, rows);
      book = spliced(book, edit);
      return edit;
    });
    return this.#change({ label }, 'Not changed', async () => {
      for (const [at, edit] of edits.entries()) await this.#do(edit, { label, more: at > 0 });
      this.#set({ report: label });
    });
  }

  /** Numbers a second batch on from the first, and has newcomers join so that earlier rows pass them by. */
  addCreatures(entries: readonly RosterEntry[]): Promise<boolean> {
    const label = `Add ${entries.length > 3 ? `${entries.length} creatures` : entries.map(({ name }) => name).join(', ')}`;
    return this.#change({ label }, 'Not added', async () => {
      if (await this.store.upgradeFor?.('roster', entries)) await this.#read();
      const { book, creatures } = this.#campaign;
      const rows = rosterRows(book.roster[0] ?? [], numberedOn(entries, creatures));
      await this.#do(editOf(book, 'roster', endOf(book.roster), 0, rows), { label });
      await this.#appendLog(this.#joinsSince(creatures), { label, more: true });
      const added = this.#campaign.creatures.slice(creatures.length).map(({ name }) => name);
      this.#set({ report: `Added ${added.length > 4 ? `${added.length} creatures` : added.join(', ')}.` });
    });
  }

  /** Archives the log and starts a new one. `leaving` names the creatures that are taken off the roster. */
  closeNight(leaving: readonly string[] = []): Promise<boolean> {
    return this.#change({ label: 'Close the night' }, 'Not closed', async () => {
      const shown = this.#campaign.book;
      await this.#read();
      if (!bookMatches(this.#campaign.book, shown)) throw new Conflict();
      const { planClosing } = await import('../night/closing.ts');
      const closing = planClosing(this.#campaign, leaving, (await this.store.listNights()).length + 1);
      await this.store.closeNight(closing);
      await this.#read();
      this.#history = NO_HISTORY;
      this.#set({ report: `${closing.night.title}. Everyone who stays is carried forward.` });
    });
  }

  undo(): Promise<boolean> {
    return this.#change({ label: 'Undo' }, 'Not undone', () => this.#travel('undo'));
  }

  redo(): Promise<boolean> {
    return this.#change({ label: 'Redo' }, 'Not redone', () => this.#travel('redo'));
  }

  can(direction: Direction): boolean {
    return nextStep(this.#campaign.book, this.#history, direction)[0] !== undefined;
  }

  /** What the rows that Undo would take back did, or the label of any other change. */
  get lastEntry(): readonly HistoryLine[] | string {
    const [step] = nextStep(this.#campaign.book, this.#history, 'undo');
    return step ? (step.label ?? linesFrom(this.#campaign, step.at)) : [];
  }

  /** Tries a stalled change again, or gives it up. */
  resume(retry: boolean): void {
    this.#queue.resume(retry);
  }

  say(notice: Notice | undefined): void {
    this.#set({ notice });
  }

  get #campaign(): CampaignState {
    if (!this.state.campaign) throw new Declined('The campaign has not been read yet.');
    return this.state.campaign;
  }

  #change(change: Pending, failure: string, work: () => Promise<void>): Promise<boolean> {
    // A refusal stays on show until the GM does something new, however many changes were waiting behind it.
    this.#set({ notice: undefined });
    this.#queue.resume(true);
    return this.#queue.run(change, async () => {
      try {
        await work();
        return true;
      } catch (thrown) {
        if (thrown instanceof Conflict || thrown instanceof Discarded) void this.refresh();
        if (!(thrown instanceof Discarded))
          this.say({ text: `${failure}: ${change.label}. ${reasonOf(thrown)}`, failed: true });
        return false;
      }
    });
  }

  async #read(): Promise<void> {
    const { book, note } = await this.store.read();
    const before = this.state.campaign;
    if (note !== this.#note) this.#history = readNote((this.#note = note));
    if (before && bookMatches(book, before.book))
      return this.#set({ campaign: { ...before, book }, unread: undefined });
    this.#set({ campaign: openBook(book), unread: undefined, report: undefined });
    const joins = before ? this.#joinsSince(before.creatures) : [];
    const names = joins.map(({ target }) => target).join(', ');
    const offer = { label: 'Only just arrived', take: () => this.log(joins, `${names} joins`) };
    if (names) this.say({ text: `Earlier rows for everyone, or for a side, now reach ${names} too.`, offer });
  }

  #joinsSince(known: CampaignState['creatures']): LogEntry[] {
    const names = new Set(known.map(({ name }) => name));
    return this.#campaign.open.newcomers().flatMap(({ name, entry }) => (names.has(name) ? [] : entry));
  }

  async #appendLog(entries: readonly LogEntry[], marks: Marks = {}): Promise<void> {
    if (entries.length === 0) return;
    if (await this.store.upgradeFor?.('log', entries)) await this.#read();
    const { book, open, creatures } = this.#campaign;
    valueOf(open.preview(entries));
    await this.#do(editOf(book, 'log', endOf(book.log), 0, logRows(book.log[0] ?? [], entries)), marks);
    const text = entries.some(({ event }) => event === 'end') ? '' : ranOut(creatures, this.#campaign.creatures);
    if (text && !this.state.notice?.failed) this.say({ text });
  }

  #do(edit: Edit, marks: Marks): Promise<void> {
    const step = { ...reversal(this.#campaign.book, edit), label: marks.label, more: marks.more || undefined };
    return this.#write(edit, { undo: pushed(this.#history.undo, step), redo: [] });
  }

  async #travel(direction: Direction): Promise<void> {
    let told = direction === 'undo' ? this.lastEntry : undefined;
    for (let more = false; ; more = true) {
      const { book } = this.#campaign;
      const [step, left] = nextStep(book, this.#history, direction);
      if (!step) return;
      const edit = editFor(book, step);
      const reverse = { ...reversal(book, edit), label: step.label, more: more || undefined };
      const { undo, redo } = this.#history;
      await this.#write(
        edit,
        direction === 'undo' ? { undo: left, redo: [...redo, reverse] } : { undo: pushed(undo, reverse), redo: left },
      );
      if (!step.more) break;
    }
    told ??= this.lastEntry;
    this.#set({
      report: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${typeof told === 'string' ? told : toldTogether(told)}`,
    });
  }

  async #write(plain: Edit, history: History): Promise<void> {
    const edit = { ...plain, note: writeNote(history) };
    const { book } = this.#campaign;
    const appends = edit.expected.length === 0 && edit.at >= endOf(book[edit.table]);
    const method = appends ? 'append' : edit.rows.length === 0 ? 'remove' : 'replace';
    for (let failed = false; ; failed = true) {
      try {
        // A write whose reply was lost may have been made all the same.
        if (!failed || !bookMatches((await this.store.read()).book, spliced(book, edit)))
          await this.store[method](edit);
        break;
      } catch (thrown) {
        if (thrown instanceof Conflict) throw thrown;
        await this.#queue.stall(reasonOf(thrown));
      }
    }
    [this.#history, this.#note] = [history, edit.note];
    this.#set({ campaign: afterEdit(this.#campaign, edit), report: undefined });
  }

  #set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const changed of this.#listeners) changed();
  }
}
