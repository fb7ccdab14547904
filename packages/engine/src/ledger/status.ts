import type { Damage, Weapon } from '../creature/creature.ts';
import { placed, problemText, type Problem } from '../input/problem.ts';
import { conditionNames, duration, type Condition } from '../rules/conditions.ts';
import type { PoolValues } from '../rules/rule-set.ts';
import type { Ledger } from './ledger.ts';
import { copyState, type Member, type MemberState } from './member.ts';
import { listRemarks } from './remarks.ts';
import type { RosterLine } from './roster-lines.ts';

export interface ConditionStatus {
  readonly name: Condition | 'away';
  /** Rounds left, if it has a duration. */
  readonly rounds?: number;
  /** `dazed (2 rounds)`. */
  readonly text: string;
}

/** One of a creature's attack forms. */
export interface WeaponStatus {
  readonly name: string;
  /** One for each swing of a full attack; empty for an automatic hit. */
  readonly bonuses: readonly number[];
  /** `2d6+9 plus 1d6 fire`. */
  readonly damage: string;
  readonly threat: number;
  readonly multiplier: number;
  /** Which of the `or` alternatives it belongs to, from 0. A full attack uses the weapons of one. */
  readonly option: number;
}

/** A creature after the whole log. One whose roster row has a problem has no pools. */
export interface CreatureStatus extends Readonly<PoolValues> {
  readonly name: string;
  /** Its row in the roster, numbered as problems number it. Copies share one. */
  readonly row: number;
  /** Where the roster's is blank, `Party` or the name of its encounter. Spelt alike for all who are on it. */
  readonly side: string;
  /** Blank for the party. */
  readonly encounter: string;
  readonly present: boolean;
  readonly init: number;
  readonly conditions: readonly ConditionStatus[];
  /** What the GM must do next. */
  readonly reminders: readonly string[];
  readonly problems: readonly string[];
  /** The problems and reminders, as data. */
  readonly remarks: readonly Problem[];
  /** What was assumed in working out its pools. */
  readonly notes: readonly string[];
  readonly weapons: readonly WeaponStatus[];
}

const AWAY: ConditionStatus = { name: 'away', text: 'away' };

export const POOL_HEADERS: Readonly<Record<keyof PoolValues, string>> = {
  vigor: 'Vigor',
  maxVigor: 'Max Vigor',
  hp: 'HP',
  maxHp: 'Max HP',
  temp: 'Temp',
  wounds: 'Wounds',
  maxWounds: 'Max Wounds',
  threshold: 'Threshold',
  tempWounds: 'Temp Wounds',
  bleed: 'Bleed',
  armorHp: 'Armor HP',
  blockHp: 'Block HP',
};

export function damageText({ base, extra }: Damage): string {
  return [base, ...extra]
    .map(({ dice, type }) => (type === 'weapon' ? dice.text : `${dice.text} ${type}`))
    .join(' plus ');
}

function weaponStatus({ name, bonuses, damage, threat, multiplier }: Weapon, option: number): WeaponStatus {
  return { name, bonuses, damage: damageText(damage), threat, multiplier, option };
}

/** Remarks as data, and as the sentences that a sheet shows. */
type Worded = Pick<CreatureStatus, 'reminders' | 'problems' | 'remarks'>;

function worded(remarks: readonly Problem[]): Worded {
  const texts = (kind: Problem['kind']) => remarks.filter((remark) => remark.kind === kind).map(problemText);
  return { reminders: texts('reminder'), problems: texts('problem'), remarks };
}

function remarksOf(
  { rules, names }: Ledger,
  { row }: RosterLine,
  member: Member,
  warnings: readonly string[],
): Problem[] {
  const { name: creature, pools, body } = member;
  const reminder = (code: Problem['code']) => (message: string) =>
    ({ kind: 'reminder', code, creature, message }) as const;
  const inRoster = (problem: Problem) => placed(problem, { table: 'roster', row, creature });
  const hiding = `"${creature}" is also a side or an encounter, but in the log it means this creature alone.`;
  return [
    ...body.creature.unread.map(({ problem }) => inRoster(problem)),
    ...body.creature.remarks.map(inRoster),
    ...listRemarks(member.problems),
    ...listRemarks(member.reminders),
    ...rules.reminders(pools, body).map(reminder('to-do')),
    ...warnings.map(reminder('assumed')),
    ...(names.hidesOthers(member) ? [inRoster({ ...reminder('ambiguous')(hiding), column: 'name' })] : []),
  ];
}

function conditionsOf({ rules }: Ledger, { pools, body }: Member): ConditionStatus[] {
  return conditionNames(rules.conditions(pools, body)).map((condition) => {
    const rounds = rules.roundsLeft(pools, condition);
    return rounds > 0
      ? { name: condition, rounds, text: `${condition} (${duration(rounds)})` }
      : { name: condition, text: condition };
  });
}

function memberStatus(ledger: Ledger, line: RosterLine, member: Member): CreatureStatus {
  const { rules, presence } = ledger;
  const { name, side, encounter, body, pools } = member;
  const { creature } = body;
  const { notes, warnings } = rules.profile(body);
  const present = presence.isHere(member);
  return {
    name,
    row: line.row,
    side,
    encounter,
    present,
    init: creature.init,
    ...rules.values(pools, body),
    conditions: [...(present ? [] : [AWAY]), ...conditionsOf(ledger, member)],
    ...worded(remarksOf(ledger, line, member, warnings)),
    notes,
    weapons: creature.attacks.flatMap((weapons, option) => weapons.map((weapon) => weaponStatus(weapon, option))),
  };
}

function unreadStatus({ name, row, body }: RosterLine): CreatureStatus {
  const remarks = body.ok
    ? []
    : [placed(body.error.problem, { table: 'roster', row, ...(name && { creature: name }) })];
  const nothing = { conditions: [], notes: [], weapons: [] };
  return { name, row, side: '', encounter: '', present: false, init: 0, ...nothing, ...worded(remarks) };
}

/** Those that belong to no one creature. */
export function strayRemarks({ problems, tableRemarks }: Ledger): Worded {
  return worded([...listRemarks(problems), ...tableRemarks]);
}

export function statusOf(ledger: Ledger, line: RosterLine): CreatureStatus {
  const member = ledger.members.get(line);
  return member ? memberStatus(ledger, line, member) : unreadStatus(line);
}

export function statuses(ledger: Ledger): CreatureStatus[] {
  return ledger.lines.map((line) => statusOf(ledger, line));
}

function isSame<T extends object>(one: T, other: T): boolean {
  for (const key in one) if (one[key] !== other[key]) return false;
  return true;
}

/** As {@link statusOf}, but it gives the same object for as long as the creature is unchanged, so a screen can skip it. */
export function stableStatuses(ledger: Ledger): (line: RosterLine) => CreatureStatus {
  const last = new Map<RosterLine, { status: CreatureStatus; state: MemberState | undefined }>();
  const holds = ({ present }: CreatureStatus, state: MemberState, member: Member) =>
    present === ledger.presence.isHere(member) &&
    state.problems === member.problems &&
    state.reminders === member.reminders &&
    isSame(state.pools, member.pools);
  return (line) => {
    const member = ledger.members.get(line);
    const known = last.get(line);
    if (known && (!member || holds(known.status, known.state!, member))) return known.status;
    const status = statusOf(ledger, line);
    last.set(line, { status, state: member && copyState(ledger.rules, member) });
    return status;
  };
}
