import { readText, readWhole } from '../input/cell.ts';
import { attempt, refuse, type Result } from '../input/refusal.ts';
import { refuseFor } from '../ledger/close-night.ts';
import type { HistoryLine } from '../ledger/history.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import type { Recovery } from '../ledger/recovery.ts';
import { nameKey } from '../ledger/roster-lines.ts';
import { type CreatureStatus, type StatusUnder } from '../ledger/status.ts';
import { previousTurn } from '../ledger/turns.ts';
import type { CheckedEvent } from '../rules/log/event-name.ts';
import type { RuleSetId } from '../rules/rule-sets.ts';
import { actionIn, type ActionRequest } from './action.ts';
import type { AttackRequest } from './attack-request.ts';
import { attackIn, type AttackDone } from './attack.ts';
import { carryFrom, recoveryFrom, type CarryOptions, type RecoveryOptions } from './campaign.ts';
import { open, type CampaignInput, type Entries } from './input.ts';
import { endFightRows, initiativeRows, moveRows, nextTurnRows, type InitiativeOptions } from './open-turns.ts';
import type { ActionDone, AttackWaiting } from './rolling.ts';
import { appendEntries, historyLines, previewEntries, standing, type Explained, type Standing } from './standing.ts';

/** One of the party whom rows for `all` or its side have reached, and who has no `join` or `leave` row. */
export interface Newcomer {
  readonly name: string;
  /** The first such row. */
  readonly row: number;
  /** The row that, if it is new to the roster, spares it those rows. */
  readonly entry: LogEntry;
}

const ANY_ROW = { min: -(2 ** 30), max: 2 ** 30 };

/**
 * A campaign that has been replayed once. Only `append` and `takeBack` change it. The methods that give rows leave
 * adding them to you, and saving the log is yours too. After any other change, open the campaign again.
 */
export class OpenCampaign<Status extends CreatureStatus = CreatureStatus> {
  readonly #log: OpenLog;

  /** Use {@link openCampaign}, which reports bad input. */
  constructor(campaign: CampaignInput) {
    this.#log = open(campaign);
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

  /** Refuses a creature whose roster row left it without pools. */
  status(name: string): Result<Status> {
    const { lines, names } = this.#log.ledger;
    return attempt(() => {
      const key = nameKey(readText('name', name));
      const line = lines.find((it) => it.name === name) ?? lines.find((it) => nameKey(it.name) === key);
      if (!line)
        refuse('name', name, 'a name from the roster', { code: 'unknown-name', suggestion: names.nearest(name) });
      const status = this.#log.statusOf(line) as Status;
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

  /** Those whom a `join` would take out of earlier rows. Offer it for any that has just been added to the roster. */
  newcomers(): Newcomer[] {
    return this.#log.ledger.everyone.flatMap(({ name, encounter, moved, firstGroupRow: row }) =>
      encounter || moved || row === undefined ? [] : [{ name, row, entry: { target: name, event: 'join' } }],
    );
  }

  /** `initiative` rows for everyone present and alive who has none, and for anyone in `totals` or `groups`. */
  rollInitiative(options: InitiativeOptions): Result<LogEntry[]> {
    return attempt(() => initiativeRows(this.#log, options));
  }

  /** The rows that begin the next turn, ending the round first if it is over. */
  nextTurn(): Result<LogEntry[]> {
    return attempt(() => nextTurnRows(this.#log));
  }

  /** The row that goes back one turn in this round. What that turn paid stays paid. */
  previousTurn(): Result<LogEntry[]> {
    return attempt(() => previousTurn(this.#log.ledger));
  }

  /** The rows for acting just after another creature from now on. If it was the delayer's turn, the next begins. */
  delay(who: string, after: string): Result<LogEntry[]> {
    return attempt(() => moveRows(this.#log, who, 'after', after));
  }

  /** The rows for a readied action that another creature sets off, which puts `who` just before it from now on. */
  ready(who: string, before: string): Result<LogEntry[]> {
    return attempt(() => moveRows(this.#log, who, 'before', before));
  }

  /** The rows that end the fight, and send away every encounter's creatures. */
  endFight(): LogEntry[] {
    return endFightRows(this.#log);
  }

  /** As the function `carryForward`. */
  carryForward(options: CarryOptions = {}): Result<LogEntry[]> {
    return attempt(() => carryFrom(this.#log.ledger, options));
  }

  /** As the function `planRecovery`. */
  planRecovery(options: RecoveryOptions = {}): Result<Recovery[]> {
    return attempt(() => recoveryFrom(this.#log.ledger, options));
  }
}

/** Replays a campaign once, so that rows can be added and taken back at a cost that does not grow with its log. */
export function openCampaign<Rules extends RuleSetId = 'wv', Event extends string = string>(
  campaign: CampaignInput<Rules, CheckedEvent<Event>>,
): Result<OpenCampaign<StatusUnder<Rules>>> {
  return attempt(() => new OpenCampaign<StatusUnder<Rules>>(campaign));
}
