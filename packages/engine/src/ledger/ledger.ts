import type { RosterKey } from '../roster/columns.ts';
import { ROUNDS_A_MINUTE } from '../creature/time.ts';
import { isBlank, readText, type Cell } from '../input/cell.ts';
import type { Problem, ProblemCode } from '../input/problem.ts';
import { attempt, Refusal } from '../input/refusal.ts';
import { repeatsHeader, type Table } from '../input/table.ts';
import { BEGINS_HOLD } from '../mechanics/grab.ts';
import type { Pools } from '../rules/common/pools.ts';
import { DEAD } from '../rules/conditions.ts';
import { beginTurn } from '../rules/effects/time.ts';
import type { ApplyRow } from '../rules/log/event.ts';
import { conditionsOf, type Body, type RuleSet } from '../rules/rule-set.ts';
import type { Rulings } from '../rules/switches.ts';
import { reason } from '../rules/trace.ts';
import { CellReaders, type SceneReader } from './cell-readers.ts';
import type { EventReader } from './events.ts';
import { healingIn, unusedHealing } from './healing-column.ts';
import type { LogKey } from './log-columns.ts';
import { cellAt, checkUnread, checkWork, type LogTable } from './log-table.ts';
import { checkTargets, lookAhead } from './look-ahead.ts';
import { copyState, newMember, type Member, type MemberState } from './member.ts';
import { Names } from './names.ts';
import type { ReplayObserver } from './observer.ts';
import { PassingTime } from './passing-time.ts';
import { forgetEnded } from './players.ts';
import { Presence } from './presence.ts';
import { inLogRow, NO_REMARKS, withRemark, type Remarks } from './remarks.ts';
import { NO_ROLLS } from './rolls.ts';
import { nameKey, readRosterLines, type RosterLine } from './roster-lines.ts';
import { CurrentRow, remarkAsProblem } from './row.ts';
import type { Scene } from './scene-events.ts';
import { allegiances } from './sides.ts';
import { logRemarks, rosterRemarks } from './table-remarks.ts';
import { afterFight, afterRounds, NO_FIGHT, type TurnOrder } from './turn-order.ts';

/** Everything that rows have changed, to go back to. */
export interface LedgerState {
  readonly members: readonly MemberState[];
  readonly order: TurnOrder;
  readonly problems: Remarks;
  readonly work: number;
  readonly unreadCells: number;
}

/** Putting a remark into words takes about as long as acting on this many targets. */
const WORK_OF_A_REMARK = 20;

/** Few logs come to this much, so only those that do pay for counting what is still to come. */
const HEAVY_WORK = 1_000_000;

/** Finding the nearest word for one of these is the slowest thing that a row can ask for. */
const UNREAD = new Set<ProblemCode>(['unreadable', 'unknown-word', 'unknown-name']);

const givesAway = ({ pools }: Member) => pools.modifiers.hooks.some((it) => 'attacks' in it);

const NOBODY: readonly Member[] = [];
const ALREADY_PAID = reason('common.once-a-turn', () => 'this turn is already paid for');

const actAgain: ApplyRow<Body, Pools> = (_, __, ___, trace) => {
  trace?.open('Another action');
  trace?.cite(ALREADY_PAID);
};

/** Applies a log to a roster. It knows the shape of a row, and leaves what a row does to the rule set. */
export class Ledger implements Scene {
  readonly rules: RuleSet;
  readonly rulings: Rulings;
  readonly roster: Table<RosterKey>;
  readonly lines: readonly RosterLine[];
  readonly members = new Map<RosterLine, Member>();
  readonly everyone: readonly Member[];
  readonly names: Names;
  readonly read: CellReaders;
  readonly presence = new Presence();
  /** Reminders about the roster and the log as wholes, such as a header that was not read. */
  readonly tableRemarks: Problem[];
  /** Pools are up to date only once it has been settled. */
  time: PassingTime;
  order = NO_FIGHT;
  /** Problems that belong to no one creature. */
  problems = NO_REMARKS;
  /** How many creatures the rows so far have visited, which is limited. */
  work = 0;
  /** The rest of the log has been counted against that limit. */
  #counted = false;
  readonly #row: CurrentRow;
  /** A repeated cell brings the same refusal again. */
  readonly #unread = new WeakSet<Refusal>();
  #unreadCells = 0;
  /** Someone has had an effect that an attack ends, so the `Source` of each hit is worth looking up. */
  #anyUnseen = false;
  #observer: ReplayObserver | undefined;

  constructor(rules: RuleSet, rulings: Rulings, roster: Table<RosterKey>) {
    this.rules = rules;
    this.rulings = rulings;
    this.roster = roster;
    this.lines = readRosterLines(roster, rules, rulings);
    this.tableRemarks = rosterRemarks(roster);
    const allegianceOf = allegiances(this.lines.flatMap(({ body }) => (body.ok ? body.value.creature : [])));
    for (const line of this.lines) {
      if (!line.body.ok) continue;
      const body = line.body.value;
      this.members.set(line, newMember(line, this.members.size, body, allegianceOf(body.creature)));
    }
    this.everyone = [...this.members.values()];
    this.time = new PassingTime(this.everyone);
    this.names = new Names(this.lines, this.members);
    this.#row = new CurrentRow(this.names, this);
    this.read = new CellReaders(rules, this.everyone, this.names);
  }

  /** For a log that nothing will be added to. */
  replay(table: Table<LogKey>, observer?: ReplayObserver): this {
    this.tableRemarks.push(...logRemarks(table));
    lookAhead(this, table, table.header + 1);
    for (let at = table.header + 1; at < table.end; at++) this.apply(table, at, observer);
    this.time.settle();
    return this;
  }

  /** Applies the row with index `at`. A bad one changes nothing, and is kept as a problem. */
  apply(table: Table<LogKey>, at: number, observer?: ReplayObserver): void {
    const cells = table.cells[at] ?? [];
    const number = table.firstRow + at;
    const { remarks } = this.#row;
    this.#observer = observer;
    try {
      if (!this.#apply(cells, table, number)) return;
      observer?.applied(number, remarks);
      for (const remark of remarks) this.#keep(remarkAsProblem(remark, number), remark.member);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      if (!repeatsHeader(table, cells)) this.#refused(thrown, number);
    }
    if (remarks.length > 0) {
      this.work += WORK_OF_A_REMARK * remarks.length;
      remarks.length = 0;
    }
    if (this.work > HEAVY_WORK) this.#checkWork(table, at + 1);
    observer?.checkSize();
  }

  save(): LedgerState {
    this.time.settle();
    const { everyone, order, problems, work } = this;
    return {
      members: everyone.map((member) => copyState(member.body, member)),
      order,
      problems,
      work,
      unreadCells: this.#unreadCells,
    };
  }

  restore(state: LedgerState): void {
    const { everyone } = this;
    for (const member of everyone) Object.assign(member, copyState(member.body, state.members[member.place]!));
    ({ order: this.order, problems: this.problems, work: this.work, unreadCells: this.#unreadCells } = state);
    this.time = new PassingTime(everyone);
    this.presence.changed();
  }

  /** It is this creature's turn, and an `act` row has already cost it something. */
  hasPaid(member: Member): boolean {
    return member.paidAt === this.order.clock && this.order.acting.includes(member);
  }

  takesTurns(member: Member): boolean {
    this.time.catchUp(member);
    return this.presence.isHere(member) && !(conditionsOf(member) & DEAD);
  }

  beginTurn(): void {
    const { moment } = this.#row;
    const { slots, begun } = this.order;
    const isToCome = (name: string) =>
      slots
        .slice(begun)
        .some(
          ({ total, members }) =>
            total === moment.count &&
            members.some((it) => it.name === name && this.presence.isHere(it) && !(conditionsOf(it) & DEAD)),
        );
    const begin: ApplyRow<Body, Pools> = (pools, body, _, trace) => beginTurn(pools, body, moment, isToCome, trace);
    this.#observer?.timePasses();
    this.work += this.time.pass(0, (member) => {
      if (member.pools.effects.some(({ rounds }) => rounds === 0)) this.#affect(member, begin);
      return true;
    });
  }

  #checkWork(table: Table<LogKey>, next: number): void {
    checkWork(this.work);
    if (!this.#counted) checkTargets(this, table, next);
    this.#counted = true;
  }

  #refused(refusal: Refusal, row: number): void {
    if (UNREAD.has(refusal.error.problem.code) && !this.#unread.has(refusal)) {
      this.#unread.add(refusal);
      checkUnread((this.#unreadCells += 1));
    }
    const { member } = this.#row;
    const error = inLogRow(refusal.error, row, member);
    this.#keep(error.problem, member);
    this.#observer?.refused(row, error);
  }

  #keep(problem: Problem, member: Member | undefined): void {
    if (!member) this.problems = withRemark(this.problems, problem);
    else if (problem.kind === 'problem') member.problems = withRemark(member.problems, problem);
    else member.reminders = withRemark(member.reminders, problem);
    if (member && problem.code === 'roll-needed') member.waiting ??= problem;
  }

  /** False for an empty row. */
  #apply(cells: readonly Cell[], table: LogTable, number: number): boolean {
    const row = this.#row;
    const { columns } = table;
    const healing = healingIn(table, cells);
    const { read } = this;
    const target = cellAt(cells, columns.target);
    const event = healing ? 'heal' : cellAt(cells, columns.event);
    const amount = healing ?? cellAt(cells, columns.amount);
    const dice = cellAt(cells, columns.dice);
    const details = cellAt(cells, columns.details);
    const roll = cellAt(cells, columns.roll);
    const source = cellAt(cells, columns.source);
    row.begin(source);
    if (isBlank(target) && isBlank(event) && [amount, dice, details, roll, source].every(isBlank)) return false;

    let reader: EventReader | SceneReader;
    try {
      reader = read.event.get(event);
    } catch (thrown) {
      // Its creature's row is the place for the problem, if it has one.
      if (!isBlank(target)) row.member = read.target.get(target).only;
      throw thrown;
    }
    const targets = reader.everyone ? NOBODY : this.#targets(reader, target, number);
    this.work += targets.length || 1;
    if (table.healing !== undefined && !healing) row.remarks.push(...unusedHealing(table, cells, targets));
    if ('change' in reader) {
      this.#changeScene(reader, targets, amount, details);
      return true;
    }
    const stated = reader.amount.get(amount);
    const { apply, takesSave } = reader.details(details, stated.details);
    ({ total: row.amount, parts: row.parts } = stated);
    ({ parts: row.dice, multiplier: row.multiplier } = read.dice.get(dice));
    if (!takesSave && typeof roll === 'string' && roll.length > 0) row.remindOfStraySave(roll, targets[0]);
    if (reader.everyone) this.#passTime(reader.name, apply);
    else if (reader.checksFirst && targets.length === 1 && isBlank(roll)) this.#affectOne(targets[0]!, apply);
    else this.#affectTargets(reader, apply, targets, roll);
    for (const member of targets) member.logged = true;
    // A hold that begins in a turn is not kept up until the next.
    const holds = details === BEGINS_HOLD;
    if (this.order.acting.length > 0 && (reader.name === 'ongoing' || reader.name === 'use' || holds)) {
      const settled = {
        targets,
        details: holds ? 'hold on' : readText('Details', details),
        earlier: this.order.settled,
      };
      this.order = { ...this.order, settled };
    }
    if (this.#anyUnseen && reader.name === 'damage') this.#reveal();
    if (this.order.round > 0 && (reader.name === 'rest' || reader.name === 'recover')) this.#endFight();
    return true;
  }

  #changeScene(reader: SceneReader, targets: readonly Member[], amount: Cell, details: Cell): void {
    const { total } = reader.amount.get(amount);
    const change = reader.change.get(details);
    if (targets.length === 0 && !reader.everyone) return;
    const observer = this.#observer;
    const { slots, begun } = this.order;
    change(this, targets, total, observer && ((rule, text) => observer.announce(rule, text)));
    // Only the next turn in order is found without a search.
    const { order } = this;
    if (reader.move) this.work += order.arrived.length;
    else if (order.slots !== slots || order.begun !== begun + 1) this.work += slots.length;
  }

  #targets(reader: EventReader | SceneReader, target: Cell, number: number): readonly Member[] {
    const reach = this.read.reach(reader, target);
    this.#row.member = reach.only;
    if (!reach.grouped) return reach.members;
    const { targets, passedOver } = this.presence.reach(reach, number);
    const [absent] = passedOver;
    if (!absent) return targets;
    this.work += passedOver.length;
    this.#observer?.passedOver(passedOver);
    if (targets.length === 0 || reader.name === 'join') this.#row.remindOfAbsence(absent);
    return targets;
  }

  /** Nothing here can be refused part-way, so the pools need no copy. */
  #passTime(event: string, apply: ApplyRow<Body, Pools>): void {
    const rounds = (this.#row.amount ?? 1) * (event === 'minutes' ? ROUNDS_A_MINUTE : 1);
    const observer = this.#observer;
    observer?.timePasses();
    this.work += this.time.pass(rounds, (member) => {
      this.#affect(member, apply);
      return observer !== undefined && observer.wantsMore();
    });
    if (rounds > 0 && this.order.round > 0) this.order = afterRounds(this.order, rounds);
  }

  /** Pools change in place, and copying them is a tenth of a replay. This is for a row that cannot fail part-way. */
  #affectOne(member: Member, apply: ApplyRow<Body, Pools>): void {
    this.#row.member = member;
    this.#row.chance.open(NO_ROLLS, 1, 1);
    this.time.catchUp(member);
    this.#affect(member, apply);
    this.time.note(member);
  }

  #affectTargets(reader: EventReader, apply: ApplyRow<Body, Pools>, targets: readonly Member[], roll: Cell): void {
    const { rules, time } = this;
    const row = this.#row;
    const each = reader.rollsPerUnit ? (row.amount ?? 1) : 1;
    const { rolls } = reader;
    if (rolls) row.chance.open(this.read.rolls.get(roll), targets.length, each);
    const inTurn = reader.name === 'act' && this.order.acting.length > 0;
    const before: Pools[] = [];
    try {
      for (let at = 0; at < targets.length; at++) {
        const member = (row.member = targets[at]!);
        time.catchUp(member);
        before.push(rules.pools(member.body, member.pools));
        if (rolls) row.chance.turnTo(at);
        this.#affect(member, inTurn && this.hasPaid(member) ? actAgain : apply);
        time.note(member);
      }
      if (rolls) row.chance.close(targets.length, each);
    } catch (thrown) {
      for (const [at, pools] of before.entries()) targets[at]!.pools = pools;
      throw thrown;
    }
    if (!inTurn) return;
    for (const [at, member] of targets.entries())
      if (rules.points(member.pools) < rules.points(before[at]!)) member.paidAt = this.order.clock;
  }

  #affect(member: Member, apply: ApplyRow<Body, Pools>): void {
    const observer = this.#observer;
    if (member.shown.size > 0) forgetEnded(member);
    apply(member.pools, member.body, this.#row, observer?.watch(member, member.pools));
    observer?.saw(member, member.pools);
    if (member.pools.effects.length > 0) this.#anyUnseen ||= givesAway(member);
  }

  /** A typed hit is an attack by its `Source`. */
  #reveal(): void {
    const name = attempt(() => nameKey(this.#row.attacker ?? ''));
    const member = name.ok && name.value && this.names.source(name.value);
    if (!member || nameKey(member.name) !== name.value) return;
    this.time.catchUp(member);
    if (!givesAway(member)) return;
    this.#affect(member, (pools, body, _, trace) => {
      for (const hooks of pools.modifiers.hooks) hooks.attacks?.({ pools, body }, undefined, trace);
    });
  }

  #endFight(): void {
    this.order = afterFight(this.order);
    this.#observer?.announce('common.end-of-fight', 'The fight is over.');
  }
}
