import type { RosterKey } from '../creature/roster-columns.ts';
import { isBlank, readText, type Cell, type Range } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { attempt, Refusal, refuse } from '../input/refusal.ts';
import { readTable, repeatsHeader, type Table } from '../input/table.ts';
import { Vocabulary } from '../input/words.ts';
import type { Temporary } from '../rules/common/temporary.ts';
import type { Effect } from '../rules/log/event.ts';
import type { Body, RuleSet } from '../rules/rule-set.ts';
import type { Rulings } from '../rules/switches.ts';
import type { Trace } from '../rules/trace.ts';
import { readDiceParts } from './amount.ts';
import { readEvent, type EventReader } from './events.ts';
import { LOG_HEADERS, type LogKey } from './log-columns.ts';
import type { Member } from './member.ts';
import { Memo } from './memo.ts';
import { Names } from './names.ts';
import { Remarks } from './remarks.ts';
import { splitRolls } from './rolls.ts';
import { readRosterLines, type RosterLine } from './roster-lines.ts';
import { CurrentRow, type Remark } from './row.ts';
import { Unsettled } from './unsettled.ts';

const PROBLEMS_KEPT = 10;
const REMINDERS_KEPT = 3;

/** Watches a replay, to explain it. */
export interface Witness {
  /** The row is for everyone, though only those whom it can change are watched. */
  timePasses(): void;
  /** Before the row acts on a target. */
  watch(member: Member, pools: Temporary): Trace | undefined;
  /** After it has. */
  saw(member: Member, pools: Temporary): void;
  applied(row: number, remarks: readonly Remark[]): void;
  refused(row: number, refusal: Refusal): void;
}

function cellAt(cells: readonly Cell[], column: number): Cell {
  return column < 0 ? undefined : cells[column];
}

export function readLog(log: Range): Table<LogKey> {
  const table = readTable('log', log, LOG_HEADERS, 'target');
  const rows = table.end - table.header - 1;
  return rows > LIMITS.logRows
    ? refuse("The log's length", rows, `at most ${LIMITS.logRows} rows; close a game night to start a new log`)
    : table;
}

/** Replays a log over a roster. It knows the shape of a row, and leaves what a row does to the rule set. */
export class Ledger {
  readonly rules: RuleSet;
  readonly rulings: Rulings;
  readonly lines: readonly RosterLine[];
  readonly members = new Map<RosterLine, Member>();
  readonly names: Names;
  /** Problems that belong to no one creature. */
  readonly problems = new Remarks(PROBLEMS_KEPT);
  readonly #unsettled: Unsettled;
  readonly #row: CurrentRow;
  readonly #event: Memo<EventReader>;
  readonly #targets: Memo<readonly Member[]>;
  readonly #dice = new Memo((cell) => ({ parts: readDiceParts(cell) }));
  readonly #rolls = new Memo(splitRolls);

  constructor(rules: RuleSet, rulings: Rulings, roster: Table<RosterKey>) {
    this.rules = rules;
    this.rulings = rulings;
    this.lines = readRosterLines(roster, rules, rulings);
    for (const line of this.lines) {
      if (!line.body.ok) continue;
      const body = line.body.value;
      this.members.set(line, {
        name: line.name,
        place: this.members.size,
        body,
        pools: rules.fresh(body),
        listed: false,
        problems: new Remarks(PROBLEMS_KEPT),
        reminders: new Remarks(REMINDERS_KEPT),
      });
    }
    const everyone = [...this.members.values()];
    this.#unsettled = new Unsettled(rules, everyone);
    this.names = new Names(this.lines, this.members);
    this.#row = new CurrentRow(this.names);
    const rarities = new Vocabulary(
      everyone.flatMap(({ body: { creature } }) => [
        ...creature.defences.reductions.flatMap((reduction) => reduction.overcomeBy.flat()),
        ...(creature.regeneration?.stoppedBy ?? []),
      ]),
    );
    this.#event = new Memo((cell) => readEvent(cell, rules, rarities));
    this.#targets = new Memo((cell) => this.names.targets(readText('Target', cell)));
  }

  replay(table: Table<LogKey>, witness?: Witness): this {
    if (table.end * this.members.size > LIMITS.logTargets) this.#limitTargets(table);
    const { remarks } = this.#row;
    for (let at = table.header + 1; at < table.end; at++) {
      const cells = table.cells[at] ?? [];
      const number = table.firstRow + at;
      try {
        if (!this.#apply(cells, table.columns, witness)) continue;
        witness?.applied(number, remarks);
        if (remarks.length === 0) continue;
        for (const { member, kind, text } of remarks) member[kind].add(`Row ${number}: ${text}.`);
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown;
        if (!repeatsHeader(table, cells)) {
          (this.#row.member?.problems ?? this.problems).add(`Row ${number}: ${thrown.message}`);
          witness?.refused(number, thrown);
        }
      }
      remarks.length = 0;
    }
    return this;
  }

  #limitTargets({ cells, end, columns }: Table<LogKey>): void {
    const counts = new Memo((cell) => attempt(() => this.#targets.get(cell).length));
    let total = 0;
    for (let at = 0; at < end; at++) {
      const count = counts.get(cellAt(cells[at] ?? [], columns.target));
      if (count.ok) total += count.value;
    }
    if (total > LIMITS.logTargets)
      refuse("The number of targets in the log's rows", total, `at most ${LIMITS.logTargets}`);
  }

  /** False for an empty row. */
  #apply(cells: readonly Cell[], columns: Table<LogKey>['columns'], witness?: Witness): boolean {
    const row = this.#row;
    const target = cellAt(cells, columns.target);
    const event = cellAt(cells, columns.event);
    const amount = cellAt(cells, columns.amount);
    const dice = cellAt(cells, columns.dice);
    const details = cellAt(cells, columns.details);
    const roll = cellAt(cells, columns.roll);
    row.sourceCell = cellAt(cells, columns.source);
    row.member = undefined;
    if (isBlank(target) && isBlank(event) && [amount, dice, details, roll, row.sourceCell].every(isBlank)) return false;

    let reader: EventReader;
    try {
      reader = this.#event.get(event);
    } catch (thrown) {
      // Its creature's row is the place for the problem, if it has one.
      if (!isBlank(target)) row.member = this.#only(this.#targets.get(target));
      throw thrown;
    }
    const targets = reader.everyone ? this.#unsettled.list() : this.#targets.get(target);
    row.member = reader.everyone ? undefined : this.#only(targets);
    const effect = reader.effect.get(details);
    ({ total: row.amount, parts: row.parts } = reader.amount.get(amount));
    row.dice = this.#dice.get(dice).parts;

    if (reader.everyone) {
      witness?.timePasses();
      // Nothing here can be refused part-way, so the pools need no copy.
      for (const member of targets) this.#affect(member, effect, witness);
      return true;
    }

    const each = reader.rollsPerUnit ? (row.amount ?? 1) : 1;
    const { rolls } = reader;
    if (rolls) row.chance.open(this.#rolls.get(roll), targets.length, each);
    // Pools change in place. Copying them is a tenth of a replay, so it is done only where a row could fail part-way.
    const sure = reader.checksFirst && targets.length === 1 && isBlank(roll);
    const before = sure ? undefined : targets.map(({ pools }) => this.rules.copy(pools));
    try {
      for (let at = 0; at < targets.length; at++) {
        const member = (row.member = targets[at]!);
        if (rolls) row.chance.turnTo(at);
        this.#affect(member, effect, witness);
        this.#unsettled.note(member);
      }
      if (rolls) row.chance.close(targets.length, each);
    } catch (thrown) {
      before?.forEach((pools, at) => (targets[at]!.pools = pools));
      throw thrown;
    }
    return true;
  }

  #affect(member: Member, effect: Effect<Body, Temporary>, witness?: Witness): void {
    effect(member.pools, member.body, this.#row, witness?.watch(member, member.pools));
    witness?.saw(member, member.pools);
  }

  #only(targets: readonly Member[]): Member | undefined {
    return targets.length === 1 ? targets[0] : undefined;
  }
}
