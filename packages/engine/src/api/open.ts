import type { RosterEntry } from '../roster/columns.ts';
import { readWhole, type Cell } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { refuseFor } from '../ledger/close-night.ts';
import { fightXp, yielding, type FightXp } from '../ledger/foes.ts';
import type { HistoryLine } from '../ledger/history.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { lingering, owedNow, type Owed } from '../ledger/owed.ts';
import type { Recovery } from '../ledger/recovery.ts';
import { type CreatureStatus, type StatusUnder } from '../ledger/status.ts';
import { previousTurn } from '../ledger/turns.ts';
import type { CheckedEvent } from '../rules/log/event-name.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import type { RosterChange } from '../simulation/changes.ts';
import { actionIn, type ActionRequest } from './action.ts';
import type { AttackRequest } from './attack-request.ts';
import { attackIn, type AttackDone } from './attack.ts';
import { carryFrom, recoveryFrom, type CarryOptions, type RecoveryOptions } from './campaign.ts';
import { Draft, type Edit } from './commands/draft.ts';
import { applyFix } from './commands/fix.ts';
import { bringBack, closeNight, type CloseOptions } from './commands/night.ts';
import { add, change, freeEncounter, remove, type AddOptions, type Who } from './commands/roster.ts';
import { startingRows } from './commands/start.ts';
import * as turns from './commands/turns.ts';
import { write, type EntryRequest } from './commands/write.ts';
import { yetToAct } from './commands/yet-to-act.ts';
import { open, type CampaignInput, type Entries } from './input.ts';
import { playersView, type PlayersView } from './players.ts';
import type { ActionDone, AttackWaiting } from './rolling.ts';
import { settleIn, type SettleRequest } from './settle.ts';
import { appendEntries, historyLines, previewEntries, standing, type Explained, type Standing } from './standing.ts';

/** One of the party whom rows for `all` or its side have reached, and who has no `join` or `leave` row. */
export interface Newcomer {
  readonly name: string;
  /** The first such row. */
  readonly row: number;
  /** The row that, if it is new to the roster, spares it those rows. */
  readonly entry: LogEntry;
}

/** For a command that is kept out of the class, so that a page which never gives it need not carry its code. */
export let logOf: (campaign: OpenCampaign) => OpenLog;

const ANY_ROW = { min: -(2 ** 30), max: 2 ** 30 };

/**
 * A campaign that has been replayed once. Only `append` and `takeBack` change it. A command changes nothing itself:
 * it gives the rows to append, or an {@link Edit} of both tables, after which you open the campaign again.
 */
export class OpenCampaign<Status extends CreatureStatus = CreatureStatus, Rules extends RuleSetId = RuleSetId> {
  readonly #log: OpenLog;
  readonly #settings: Pick<CampaignInput, 'rules' | 'rulings'>;

  static {
    logOf = (campaign) =>
      campaign instanceof OpenCampaign ? campaign.#log : refuse('campaign', campaign, 'what openCampaign gave');
  }

  /** Use {@link openCampaign}, which reports bad input. */
  constructor(campaign: CampaignInput) {
    this.#log = open(campaign);
    const { roster: _roster, log: _log, ...settings } = campaign;
    this.#settings = settings;
  }

  /** The number that an added row would have: by entry for a list, from the top for a range. */
  get nextRow(): number {
    return this.#log.next;
  }

  /** Adds the entries and says what each did. If one of them is bad, none is added and the result is its error. */
  append<Event extends string = string>(entries: Entries<Event>): Result<HistoryLine[]> {
    return attempt(() => appendEntries(this.#log, entries));
  }

  /** Removes the last rows, and any blank ones that this leaves at the foot, and gives them back. */
  takeBack(count = 1): Result<LogEntry[]> {
    const log = this.#log;
    return attempt(() => {
      const from = log.next - readWhole('count', count, { max: log.next - log.first });
      const entries = log.entries(from, log.next);
      log.cut(from);
      return entries;
    });
  }

  /** Everyone's state now. A creature's status is the same object for as long as it is unchanged. */
  standing(): Standing<Status> {
    return standing(this.#log) as Standing<Status>;
  }

  /** What the players may know, and nothing else. */
  playersView(): PlayersView {
    return playersView(this.#log);
  }

  /** Refuses a creature whose roster row left it without pools. */
  status(name: string): Result<Status> {
    return attempt(() => {
      const status = this.#log.statusOf(this.#log.ledger.names.line('name', name)) as Status;
      return status.readable ? status : refuseFor(status.remarks[0]!, 'roster', 'Put its row right first.');
    });
  }

  /** A line for each row from number `from` to number `to`, as far as the log has them. */
  history(from = 1, to = this.nextRow): Result<HistoryLine[]> {
    return attempt(() => historyLines(this.#log, readWhole('from', from, ANY_ROW), readWhole('to', to, ANY_ROW)));
  }

  /** What `append` would do. */
  preview<Event extends string = string>(entries: Entries<Event>): Result<Explained<Status>> {
    return attempt(() => previewEntries(this.#log, entries) as Explained<Status>);
  }

  /** As the function `attack`. */
  attack(request: AttackRequest): Result<AttackWaiting | AttackDone<Status>> {
    return attempt(() => attackIn(this.#log, request) as AttackWaiting | AttackDone<Status>);
  }

  /** As the function `useAction`. */
  useAction(request: ActionRequest): Result<AttackWaiting | ActionDone<Status>> {
    return attempt(() => actionIn(this.#log, request) as AttackWaiting | ActionDone<Status>);
  }

  /** Sees to one thing that a turn brings, such as a poison's save or an aura, with your dice or seeded ones. */
  settle(request: SettleRequest): Result<AttackWaiting | ActionDone<Status>> {
    return attempt(() => settleIn(this.#log, request) as AttackWaiting | ActionDone<Status>);
  }

  /** What `settle` has yet to see to: in a fight its `owed`, and between fights whatever still runs its course. */
  owed(): Owed[] {
    const { ledger } = this.#log;
    return ledger.order.round > 0 ? owedNow(ledger) : lingering(ledger);
  }

  /** The names of those who are flat-footed, since the fight's first round has not come to them. */
  yetToAct(): string[] {
    return yetToAct(this.#log.ledger);
  }

  /** The names of the foes who are still here, though their `Morale` has them yield. */
  yielding(): string[] {
    return yielding(this.#log.ledger);
  }

  /** What the fight would give if it ended now. */
  fightXp(): FightXp {
    return fightXp(this.#log.ledger);
  }

  /** Those whom a `join` would take out of earlier rows. Offer it for any that has just been added to the roster. */
  newcomers(): Newcomer[] {
    return this.#log.ledger.everyone.flatMap(({ name, encounter, moved, firstGroupRow: row }) =>
      encounter || moved || row === undefined ? [] : [{ name, row, entry: { target: name, event: 'join' } }],
    );
  }

  /** Adds members of the party. Earlier rows for `all` or for the party pass them by. */
  addCharacters(entries: readonly RosterEntry[], options: Omit<AddOptions, 'encounter'> = {}): Result<Edit<Rules>> {
    return this.#edit((draft) => add(draft, 'character', entries, options));
  }

  /** Adds foes, whom no earlier row reaches. */
  addFoes(entries: readonly RosterEntry[], options: AddOptions = {}): Result<Edit<Rules>> {
    return this.#edit((draft) => add(draft, 'foe', entries, options));
  }

  /** The name that `addFoes` gives a new encounter. */
  get newEncounter(): string {
    return freeEncounter(this.#log.ledger);
  }

  /** Changes some fields of a roster row, or gives it new cells. The log follows any change of name. */
  change(who: Who, changes: Partial<RosterEntry> | readonly Cell[]): Result<Edit<Rules>> {
    return this.#edit((draft) => change(draft, who, changes));
  }

  rename(who: Who, name: string): Result<Edit<Rules>> {
    return this.change(who, { name });
  }

  /** Makes the `changes` of an adventure report's fix, and warns of any foe that is already hurt. */
  applyFix(changes: readonly RosterChange[]): Result<Edit<Rules>> {
    return this.#edit((draft) => applyFix(draft, changes));
  }

  /** Takes a row off the roster, and its creatures out of the log. */
  remove(who: Who): Result<Edit<Rules>> {
    return this.#edit((draft) => remove(draft, who));
  }

  /** Ends any fight, and puts in the log's place the rows that carry everyone who stays. Keep the old log first. */
  closeNight(options: CloseOptions = {}): Result<Edit<Rules>> {
    return this.#edit((draft) => closeNight(draft, options));
  }

  /** Brings back creatures that a closed night left behind, as they then were. */
  bringBack(night: OpenCampaign, names: readonly string[]): Result<Edit<Rules>> {
    return this.#edit((draft) => bringBack(draft, night.#log, names));
  }

  /** The rows that start those with a `Current HP`, of whom the log has nothing yet, at the same share of their pools. */
  startAtCurrentHp(): LogEntry[] {
    return startingRows(this.#log.ledger);
  }

  /** The rows that say what happened to some creatures, whatever they are called. */
  write(request: EntryRequest): Result<LogEntry[]> {
    return attempt(() => write(this.#log, request));
  }

  /** The rows of some nights' rest. They first end any fight, as `endFight` does. */
  rest(request: Omit<EntryRequest, 'event'>): Result<LogEntry[]> {
    return this.write({ ...request, event: 'rest' });
  }

  /** As `rest`, for weeks or months of recovery. */
  recover(request: Omit<EntryRequest, 'event'>): Result<LogEntry[]> {
    return this.write({ ...request, event: 'recover' });
  }

  /** The rows that bring in an encounter, roll initiative and begin the first turn. With `''`, those present fight. */
  startEncounter(encounter: string, options: turns.InitiativeOptions): Result<LogEntry[]> {
    return attempt(() => turns.startRows(this.#log, encounter, options));
  }

  /** The rows for some who are away to join, with their initiative if a fight is on. */
  bringIn(names: readonly string[], options: turns.InitiativeOptions): Result<LogEntry[]> {
    return attempt(() => turns.bringInRows(this.#log, names, options));
  }

  /** `initiative` rows for everyone present and alive who has none, and for anyone in `totals` or `groups`. */
  rollInitiative(options: turns.InitiativeOptions): Result<LogEntry[]> {
    return attempt(() => turns.initiativeRows(this.#log, options));
  }

  /** The rows that begin the next turn, ending the round first if it is over. */
  nextTurn(): Result<LogEntry[]> {
    return attempt(() => turns.nextTurnRows(this.#log));
  }

  /** The rows that end the round, and in a fight begin the first turn of the next. */
  nextRound(): Result<LogEntry[]> {
    return attempt(() => turns.nextRoundRows(this.#log));
  }

  /** The rows for those whose turn it is to put it off, until `actNow`. The next turn begins. */
  wait(how: 'delay' | 'ready'): Result<LogEntry[]> {
    return attempt(() => turns.waitRows(this.#log, how));
  }

  /** The rows for one who is delaying to take the next turn with its group, or for a readied action to go off. */
  actNow(name: string): Result<LogEntry[]> {
    return attempt(() => turns.actNowRows(this.#log, name));
  }

  /** The row that goes back one turn in this round. What that turn paid stays paid. */
  previousTurn(): Result<LogEntry[]> {
    return attempt(() => previousTurn(this.#log.ledger));
  }

  /** The rows for acting just after another creature from now on. If it was the delayer's turn, the next begins. */
  delay(who: string, after: string): Result<LogEntry[]> {
    return attempt(() => turns.moveRows(this.#log, turns.reached(this.#log.ledger, 'who', who), 'after', after));
  }

  /** The rows for a readied action that another creature sets off, which puts `who` just before it from now on. */
  ready(who: string, before: string): Result<LogEntry[]> {
    return attempt(() => turns.moveRows(this.#log, turns.reached(this.#log.ledger, 'who', who), 'before', before));
  }

  /** The rows that end the fight, and send away every encounter's foes. */
  endFight(): LogEntry[] {
    return turns.endFightRows(this.#log);
  }

  /** As the function `carryForward`. */
  carryForward(options: CarryOptions = {}): Result<LogEntry[]> {
    return attempt(() => carryFrom(this.#log.ledger, options));
  }

  /** As the function `planRecovery`. */
  planRecovery(options: RecoveryOptions = {}): Result<Recovery[]> {
    return attempt(() => recoveryFrom(this.#log.ledger, options));
  }

  /** A command gives the names of those whom it adds. */
  #edit(command: (draft: Draft) => readonly string[]): Result<Edit<Rules>> {
    const draft = new Draft(this.#log);
    return attempt(() => draft.finish(this.#settings, command(draft)) as Edit<Rules>);
  }
}

/** Replays a campaign once, so that rows can be added and taken back at a cost that does not grow with its log. */
export function openCampaign<Rules extends RuleSetId = 'wv', Event extends string = string>(
  campaign: CampaignInput<Rules, CheckedEvent<Event>>,
): Result<OpenCampaign<StatusUnder<Rules>, Rules>> {
  return attempt(() => new OpenCampaign<StatusUnder<Rules>, Rules>(campaign));
}
