import { seededChance } from '../chance/seeded.ts';
import { SuppliedChance, Unrolled } from '../chance/supplied.ts';
import { readSeed } from '../input/cell.ts';
import { refuse } from '../input/refusal.ts';
import { someNames } from '../input/words.ts';
import type { LogEntry } from '../ledger/log-columns.ts';
import type { Member } from '../ledger/member.ts';
import type { OpenLog } from '../ledger/open-log.ts';
import { rollNeeded, type RollNeeded } from '../ledger/row.ts';
import type { CreatureStatus } from '../ledger/status.ts';
import { momentOf } from '../ledger/turn-order.ts';
import { ActionWriter } from '../ledger/write-action.ts';
import type { Context } from '../rules/action/context.ts';
import { checkActionType } from '../rules/log/shared-events.ts';
import { fighterOf, type Fighter } from '../rules/rule-set.ts';
import { Trace, type Step } from '../rules/trace.ts';
import { previewEntries, type Explained } from './standing.ts';

/** A total, or for a saving throw its result. */
export type SuppliedRoll = number | 'saved' | 'failed';

export interface Rolls {
  /** What has been rolled, in the order that it was asked for. A damage total includes its flat bonus. */
  readonly rolls?: readonly SuppliedRoll[];
  /** Rolls whatever `rolls` does not supply. */
  readonly seed?: number | string;
  /** Also pays for the turn with an `act` row, and asks for its die, where acting costs anything. */
  readonly pay?: boolean;
}

/** An attack or an action is waiting for a die. Ask again with it added to `rolls`. */
export interface AttackWaiting {
  readonly done: false;
  readonly needs: RollNeeded;
  /** The dice so far. */
  readonly text: string;
}

/** The dice are all in. `creatures` and `lines` are as they will be once `entries` is added to the log. */
export interface ActionDone<Status = CreatureStatus> extends Explained<Status> {
  readonly done: true;
  /** The dice, and what they did. */
  readonly text: string;
  /** The dice, step by step. */
  readonly steps: readonly Step[];
  readonly rolls: readonly SuppliedRoll[];
  /** The log rows. A miss has none. Paying for the turn is an `act` row of its own, which `pay` adds. */
  readonly entries: readonly LogEntry[];
}

/** The dice of one swing or action, and the index of its first log row. */
interface Passage {
  readonly title: string;
  readonly trace: Trace;
  readonly from: number;
}

function told({ title, trace }: Passage): string {
  return trace.steps.length > 0 ? `${title}: ${trace.clauses()}.` : `${title}.`;
}

/** One attack or action being rolled out on copies of its creatures, with its words and its log rows. */
export class Rolling extends ActionWriter {
  readonly chance: SuppliedChance;
  trace = new Trace();
  readonly log: OpenLog;
  readonly context: Context;
  readonly #passages: Passage[] = [];
  readonly #copies = new Map<Member, Fighter>();
  #against: string | undefined;

  constructor(log: OpenLog, { rolls = [], seed }: Rolls, user: Member | undefined) {
    super(log.ledger.names.list);
    if (!Array.isArray(rolls)) refuse('rolls', rolls, 'a list of totals');
    this.chance = new SuppliedChance(rolls, seed === undefined ? undefined : seededChance(readSeed('seed', seed)));
    this.log = log;
    const moment = momentOf(log.ledger.order);
    this.context = { chance: this.chance, observer: this, user: user && this.copyOf(user), moment };
  }

  copyOf(member: Member, flatFooted = false): Fighter {
    const copy = { ...(this.#copies.get(member) ?? fighterOf(member.body, member.pools)), flatFooted };
    this.#copies.set(member, copy);
    return copy;
  }

  /** A turn is paid for after its attack, so one whom this turn's cost has already felled still makes it. */
  checkCanAct(member: Member, action: 'standard' | 'swift'): void {
    const { ledger } = this.log;
    if (!ledger.hasPaid(member)) checkActionType(member.pools, member.body, action);
  }

  begins(name: string, targets: readonly Fighter[]): void {
    const user = this.context.user?.body.creature.name;
    const on = targets.length > 0 ? ` on ${someNames(targets.map(({ body }) => body.creature))}` : '';
    const title = (user ? `${user}'s ${name || 'attack'}` : 'An attack') + on;
    // A player's total is asked about before its swing begins.
    if (title === this.#passages.at(-1)?.title && this.trace.steps.length === 0) return;
    this.trace = new Trace();
    this.#passages.push({ title, trace: this.trace, from: this.entries.length });
  }

  turnTo({ body }: Fighter): void {
    this.#against = body.creature.name;
  }

  /** Runs `work`, which may stop for a die. */
  run<T>(work: () => T): AttackWaiting | (ActionDone & T) {
    try {
      const result = work();
      return { ...this.#finish(), ...result };
    } catch (thrown) {
      if (!(thrown instanceof Unrolled)) throw thrown;
      const needs = rollNeeded(thrown.roll, thrown.dice);
      const creature = needs.purpose === 'save' || needs.purpose === 'attack' ? this.#against : undefined;
      return {
        done: false,
        needs: { ...needs, ...(creature && { creature }) },
        text: this.#passages.map(told).join(' '),
      };
    }
  }

  #finish(): ActionDone {
    const { entries } = this;
    const passages = this.#passages;
    const after = previewEntries(this.log, entries);
    const text = passages.flatMap((passage, at) => {
      // A duty is told by its dice or by its own row, and not by both.
      const isDuty = entries[passage.from]?.event === 'ongoing';
      const hasDice = passage.trace.steps.length > 0;
      const untold = ['use', isDuty && hasDice && 'ongoing'];
      const lines = after.lines.slice(passage.from, passages[at + 1]?.from);
      return [
        isDuty && !hasDice ? `${this.context.user?.body.creature.name}:` : told(passage),
        ...lines.flatMap(({ text }, nth) => (untold.includes(entries[passage.from + nth]!.event ?? '') ? [] : text)),
      ];
    });
    const steps = passages.flatMap(({ trace }) => trace.steps);
    return { done: true, text: text.join(' '), steps, rolls: this.chance.used, entries, ...after };
  }
}
