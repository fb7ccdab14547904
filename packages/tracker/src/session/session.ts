import type { HistoryLine, LogEntry } from '@woundbook/engine';
import {
  poolsOf,
  sameCells,
  statusTable,
  Declined,
  logRows,
  MissingColumn,
  valueOf,
  type Monster,
  RULE_SETS,
  type Book,
} from '@woundbook/workbook';
import { ranOut, someNames, toldTogether } from '../wording.ts';
import { appended, bookMatches, Conflict, endOf, tableMatches } from '../store/index.ts';
import type { CampaignStore, Edit, Splice } from '../store/index.ts';
import {
  afterEdit,
  againstRules,
  linesFrom,
  lookAhead,
  openBook,
  type CampaignState,
  type Entries,
} from './campaign.ts';
import { carryOut, type Command } from './commands.ts';
import type { Corrections } from './corrections.ts';
import { bookCheck, nextStep, NO_HISTORY, pushed, readNote, reversal, writeNote } from './history.ts';
import type { Direction, History, Step } from './history.ts';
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
  readonly corrections?: Corrections | undefined;
  readonly notice?: Notice | undefined;
  /** What the last change did, if the foot of the log does not say: `Undone: Ash 12`. */
  readonly report?: string | undefined;
  /** Counts the changes to the library that it has made or heard of. */
  readonly libraryChanges: number;
}

export type { Entries, Splice };

/** Works out a change from the campaign as it is by then, and may be asked again. It throws `Declined` to refuse. */
export type Plan = (campaign: CampaignState) => readonly Splice[] | Promise<readonly Splice[]>;

/** An edit, with the history after it. */
type Change = Omit<Edit, 'expected' | 'note'> &
  Pick<Step, 'library'> & { readonly history: History; readonly report?: string | undefined };

const nightEdits = () => import('./night-edits.ts');
const correcting = () => import('./corrections.ts');

export const reasonOf = (thrown: unknown) => (thrown instanceof Error ? thrown.message : 'No reason was given.');

function joinsSince({ open }: CampaignState, known: CampaignState['creatures']): LogEntry[] {
  const names = new Set(known.map(({ name }) => name));
  return open.newcomers().flatMap(({ name, entry }) => (names.has(name) ? [] : entry));
}

/** One GM's view of a stored campaign. Its methods give `false`, with the reason on show, if nothing was changed. */
export class Session {
  state: SessionState = { pending: [], stalled: undefined, libraryChanges: 0 };
  readonly store: CampaignStore;
  /** The site's address, which holds the rules and the manual. */
  readonly site: string;
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue((state) => this.#set(state));
  /** The entries that are on their way to the store, oldest first. */
  readonly #coming = new Set<{ entries: Entries }>();
  #history = NO_HISTORY;
  #note = '';
  #readQueued = false;
  #unsubscribe = () => {};

  constructor(store: CampaignStore, site: string) {
    this.store = store;
    this.site = site;
  }

  start(): Promise<void> {
    this.#unsubscribe = this.store.subscribe((part) => (part ? this.#libraryChanged() : void this.refresh()));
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

  /** Makes one change to any of the tables, whole or not at all, as one step of undo. */
  change(label: string, plan: Plan, failure = 'Not changed'): Promise<boolean> {
    return this.#run({ label }, failure, () =>
      this.#commit(async (campaign) => this.#entry(await plan(campaign), label)),
    );
  }

  /** Adds one entry to the log, however many rows it has. `report` says what its rows do not. */
  log(entries: Entries, label: string, { passesTurn = false, report = '' } = {}): Promise<boolean> {
    const coming = { entries };
    this.#coming.add(coming);
    return this.#run({ label, passesTurn }, 'Not logged', async () => {
      let before: CampaignState['creatures'] = [];
      // A hit still belongs after someone else's row. A turn that they have just passed on must not pass twice.
      await this.#commit((campaign) => {
        const { book, open, creatures } = campaign;
        const rows = typeof entries === 'function' ? entries(campaign) : entries;
        if (rows.length > 0) valueOf(open.preview(rows));
        before = rows.some(({ event }) => event === 'end') ? [] : creatures;
        coming.entries = rows;
        return this.#entry([appended(book, 'log', logRows(book.log[0] ?? [], rows))], undefined, report || undefined);
      }, passesTurn).finally(() => this.#coming.delete(coming));
      const text = ranOut(before, this.#campaign.creatures);
      if (text && !this.state.notice?.failed) this.say({ text });
    });
  }

  /** Looks at the campaign as it will be once the entries that are being saved are in, since the next will meet that. */
  ahead<T>(look: (campaign: CampaignState) => T): T {
    return lookAhead(
      this.#campaign,
      [...this.#coming].map(({ entries }) => entries),
      look,
    );
  }

  /** Changes rows as they are on show now. It is refused if their table has since changed, other than at its foot. */
  edit(splices: readonly Splice[], label: string): Promise<boolean> {
    const shown = this.#campaign.book;
    return this.change(label, ({ book }) => {
      for (const table of new Set(splices.map((it) => it.table)))
        if (!tableMatches(book[table].slice(0, endOf(shown[table])), shown[table])) throw new Conflict();
      return splices;
    });
  }

  /** Makes the edit that one of the engine's commands gives. */
  command(label: string, command: Command, failure = 'Not changed'): Promise<boolean> {
    return this.#run({ label }, failure, () =>
      this.#commit((campaign) => {
        const { splices, added, warnings } = carryOut(command, campaign);
        const report = added.length > 0 ? [`Added ${someNames(added)}.`, ...warnings].join(' ') : label;
        return this.#entry(splices, label, report);
      }),
    );
  }

  /** Keeps the campaign as a closed night, while `plan` starts the new log. It can be undone until the next entry. */
  closeNight(plan: Plan): Promise<boolean> {
    return this.#run({ label: 'Close the night' }, 'Not closed', () =>
      this.#commit(async (campaign) => {
        const splices = await plan(campaign);
        const { night, step } = await (await nightEdits()).closing(this.store, campaign.book, splices);
        const history = { undo: pushed(this.#history.undo, step), redo: [] };
        return { splices, closes: night, history, report: `${step.label} Everyone who stays is carried forward.` };
      }, true),
    );
  }

  /** Plays the log again under another rule set, as one step of undo. */
  changeRules(rules: Book['rules']): Promise<boolean> {
    const label = `Switch to ${RULE_SETS[rules].name}`;
    return this.#run({ label }, 'Not changed', () =>
      this.#commit((campaign) => {
        const { book } = campaign;
        const problem = againstRules(campaign, openBook({ ...book, rules }));
        if (problem) throw new Declined(problem);
        const step = { ...reversal(book, [], label), rules: book.rules };
        return { splices: [], rules, history: { undo: pushed(this.#history.undo, step), redo: [] }, report: label };
      }, true),
    );
  }

  /** Takes monsters out of the library, as one step of undo. */
  takeOut(monsters: readonly Monster[], label: string): Promise<boolean> {
    return this.#run({ label }, 'Not changed', () =>
      this.#commit(({ book }) => {
        const step = { ...reversal(book, [], label), library: { monsters, kept: true } };
        const history = { undo: pushed(this.#history.undo, step), redo: [] };
        return { splices: [], library: { monsters, kept: false }, history };
      }),
    );
  }

  /** Puts everyone back as they were last shown, or lets them stand. */
  settleCorrections(choice: 'keep' | 'accept'): Promise<boolean> {
    const label = choice === 'keep' ? 'Keep as it was' : 'Use the new numbers';
    return this.#run({ label }, 'Not changed', () =>
      this.#commit(async ({ book }) => {
        const { corrections } = this.state;
        const splices = corrections && choice === 'keep' ? (await correcting()).keeping(book, corrections) : [];
        return this.#entry(splices, label) ?? { splices: [], history: this.#history };
      }, true),
    );
  }

  undo(): Promise<boolean> {
    return this.#run({ label: 'Undo' }, 'Not undone', () => this.#travel('undo'));
  }

  redo(): Promise<boolean> {
    return this.#run({ label: 'Redo' }, 'Not redone', () => this.#travel('redo'));
  }

  /** Whether anything has been done since the last night was closed. */
  get played(): boolean {
    const [step] = nextStep(this.#campaign.book, this.#history, 'undo');
    return step !== undefined && !step.night;
  }

  can(direction: Direction): boolean {
    return nextStep(this.#campaign.book, this.#history, direction)[0] !== undefined;
  }

  /** What the rows that Undo would take back did, or the label of any other change. */
  get lastEntry(): readonly HistoryLine[] | string {
    const [step] = nextStep(this.#campaign.book, this.#history, 'undo');
    return step ? (step.label ?? linesFrom(this.#campaign, step.splices[0]!.at)) : [];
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

  #run(change: Pending, failure: string, work: () => Promise<unknown>): Promise<boolean> {
    // A refusal stays on show until the GM does something new, however many changes were waiting behind it.
    this.#set({ notice: undefined });
    this.#queue.resume(true);
    return this.#queue.run(change, async () => {
      try {
        await work();
        return true;
      } catch (thrown) {
        if (thrown instanceof Discarded) void this.refresh();
        else this.say({ text: `${failure}: ${change.label}. ${reasonOf(thrown)}`, failed: true });
        return false;
      }
    });
  }

  async #read(): Promise<void> {
    const { book, note } = await this.store.read();
    const before = this.state.campaign;
    const isSame = before && bookMatches(book, before.book);
    const campaign = isSame ? { ...before, book } : openBook(book);
    const shown = !before || this.state.corrections ? await this.store.readShown() : undefined;
    const status = statusTable(shown ? campaign.creatures : []);
    const differs = shown && !sameCells(shown.table, poolsOf(status));
    const changed = differs ? (await correcting()).correctionsTo(book, shown, status) : [];
    const corrections = shown && changed.length > 0 ? { changed, rows: shown.rows } : undefined;
    if (note !== this.#note) this.#history = readNote((this.#note = note));
    this.#show(campaign, { corrections, unread: undefined, ...(!isSame && { report: undefined }) });
    if (isSame) return;
    const joins = before ? joinsSince(this.#campaign, before.creatures) : [];
    const names = joins.map(({ target }) => target).join(', ');
    const offer = { label: 'Only just arrived', take: () => this.log(joins, `${names} joins`) };
    if (names) this.say({ text: `Earlier rows for everyone, or for a side, now reach ${names} too.`, offer });
  }

  #entry(planned: readonly Splice[], label?: string, report = label): Change | undefined {
    const splices = planned.filter(({ count, rows }) => count + rows.length > 0);
    if (splices.length === 0) return undefined;
    const step = reversal(this.#campaign.book, splices, label);
    return { splices, history: { undo: pushed(this.#history.undo, step), redo: [] }, report };
  }

  async #travel(direction: Direction): Promise<void> {
    let told = direction === 'undo' ? this.lastEntry : undefined;
    const moved = await this.#commit(async ({ book }) => {
      const [step, left] = nextStep(book, this.#history, direction);
      if (!step) return undefined;
      if (step.night) {
        const splices = await (await nightEdits()).reopening(this.store, book, step.night);
        return { splices, reopens: step.night.title, history: { undo: left, redo: [] } };
      }
      const { splices, label, library, rules } = step;
      const reverse = {
        ...reversal(book, splices, label),
        library: library && { ...library, kept: !library.kept },
        rules: rules && book.rules,
      };
      const { undo, redo } = this.#history;
      const history =
        direction === 'undo' ? { undo: left, redo: [...redo, reverse] } : { undo: pushed(undo, reverse), redo: left };
      return { splices, library, rules, history };
    }, true);
    if (!moved) return;
    told ??= this.lastEntry;
    this.#set({
      report: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${typeof told === 'string' ? told : toldTogether(told)}`,
    });
  }

  /**
   * Works out a change and stores it, again for as long as others get in first. One that is meant only for the
   * campaign `asShown` is refused instead. Gives whether there was anything to change.
   */
  async #commit(
    work: (campaign: CampaignState) => Change | undefined | Promise<Change | undefined>,
    asShown = false,
  ): Promise<boolean> {
    for (;;) {
      const { book } = this.#campaign;
      try {
        const change = await work(this.#campaign);
        if (!change) return false;
        const { history, report, library, ...made } = change;
        const edit = { ...made, expected: book, note: writeNote(history, this.store.noteLimit) };
        await this.#insist(() => this.store.write(edit));
        [this.#history, this.#note] = [history, edit.note];
        this.#show(afterEdit(this.#campaign, edit), { corrections: undefined, report });
        if (library) await this.#changeLibrary(library);
        return true;
      } catch (thrown) {
        if (thrown instanceof MissingColumn) await this.store.addColumn?.(thrown.key);
        else if (!(thrown instanceof Conflict)) throw thrown;
        await this.#insist(() => this.#read());
        const now = this.#campaign.book;
        if (bookMatches(now, book) || (asShown && bookCheck(now) !== bookCheck(book))) throw thrown;
      }
    }
  }

  async #changeLibrary({ monsters, kept }: NonNullable<Step['library']>): Promise<void> {
    const { store } = this;
    await this.#insist(() => (kept ? store.addMonsters(monsters) : store.removeMonsters(monsters.map(({ id }) => id))));
    this.#libraryChanged();
  }

  #libraryChanged(): void {
    this.#set({ libraryChanges: this.state.libraryChanges + 1 });
  }

  /** Holds up the queue after each failure, until the GM tries again or gives up. */
  async #insist(request: () => Promise<unknown>): Promise<unknown> {
    for (;;) {
      try {
        return await request();
      } catch (thrown) {
        if (thrown instanceof Conflict) throw thrown;
        await this.#queue.stall(reasonOf(thrown));
      }
    }
  }

  #show(campaign: CampaignState, changes: Partial<SessionState>): void {
    this.#set({ ...changes, campaign });
    if (!this.state.corrections) this.store.keepShown(campaign.book, campaign.creatures);
  }

  #set(changes: Partial<SessionState>): void {
    this.state = { ...this.state, ...changes };
    for (const changed of this.#listeners) changed();
  }
}
