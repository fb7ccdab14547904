import { keyOf } from '../creature/scores.ts';
import { duration } from '../creature/time.ts';
import { placed, problemText, type Problem } from '../input/problem.ts';
import { dutiesOf, DYING_CHECK } from '../rules/action/duties.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { conditionNames, type Condition } from '../rules/conditions.ts';
import { poolStatuses, type PoolStatus, type PoolValues } from '../rules/pool-values.ts';
import type { Reminder } from '../rules/rule-set.ts';
import type { AnyRuleSet, RuleSetId } from '../rules/rule-sets.ts';
import { BLANK_CARD, cardOf, effectStatuses, type Card } from './card.ts';
import { currentHpReminders } from './current-hp.ts';
import { kindOf } from './free-names.ts';
import type { Ledger } from './ledger.ts';
import { copyState, type Member, type MemberState } from './member.ts';
import { isHidden, isShown } from './players.ts';
import { listRemarks } from './remarks.ts';
import { rosterPlace, type RosterLine } from './roster-lines.ts';

export interface ConditionStatus {
  /** One of the rule set's, `away`, or the name of an effect. */
  readonly name: Condition | 'away' | (string & {});
  /** Rounds left, if it has a duration. */
  readonly rounds?: number;
  /** `dazed (2 rounds)`. */
  readonly text: string;
}

/** A creature after the whole log. One whose roster row has a problem has no pools. */
export interface CreatureStatus extends Readonly<PoolValues>, Card {
  readonly name: string;
  /** `Goblin` for `Goblin 3`. */
  readonly kind: string;
  /** False if its roster row has a problem that leaves it without pools. */
  readonly readable: boolean;
  /** Its row in the roster, numbered as problems number it. Copies share one. */
  readonly row: number;
  /** Where the roster's is blank, `Party` or the name of its encounter. Spelt alike for all who are on it. */
  readonly side: string;
  /** Blank for those who are there from the start. */
  readonly encounter: string;
  readonly inParty: boolean;
  readonly present: boolean;
  /** The players do not see it: a `hide` row says so, or it is an invisible foe. */
  readonly hidden: boolean;
  /** What it adds to initiative, as it now stands. */
  readonly init: number;
  /** Those that damage drains, outermost first, for a screen that serves any rule set. */
  readonly pools: readonly PoolStatus[];
  readonly conditions: readonly ConditionStatus[];
  /** The names of those that the players may see. */
  readonly shown: readonly string[];
  /** What the GM must do next. */
  readonly reminders: readonly string[];
  readonly problems: readonly string[];
  /** The problems and reminders, as data. */
  readonly remarks: readonly Problem[];
  /** What was assumed in working out its pools. */
  readonly notes: readonly string[];
}

/** All that a sheet shows. */
type BriefStatus = Omit<CreatureStatus, keyof Card | 'pools'>;

/** The numbers that every creature has under a rule set. Only some have armor or a shield with hit points. */
type PoolsUnder<Rules> = Exclude<Extract<AnyRuleSet, { id: Rules }>['columns'][number], 'armorHp' | 'blockHp'>;

/** A status whose rule set's pools are numbers. They are absent all the same where `readable` is false. */
export type StatusUnder<Rules extends RuleSetId> = Rules extends RuleSetId
  ? CreatureStatus & Readonly<Record<PoolsUnder<Rules>, number>>
  : never;

const AWAY: ConditionStatus = { name: 'away', text: 'away' };

/** Remarks as data, and as the sentences that a sheet shows. */
type Worded = Pick<CreatureStatus, 'reminders' | 'problems' | 'remarks'>;

function worded(remarks: readonly Problem[]): Worded {
  const texts = (kind: Problem['kind']) => remarks.filter((remark) => remark.kind === kind).map(problemText);
  return { reminders: texts('reminder'), problems: texts('problem'), remarks };
}

/** What its effects ask of the GM. The dying are reminded by their rule set. */
function goingOn(member: Member): Reminder[] {
  const { pools, body } = member;
  if (pools.effects.length === 0) return [];
  const duties = dutiesOf(member).filter((it) => 'settle' in it && it !== DYING_CHECK);
  const lost = pools.effects.flatMap(({ effect: { loss } }) => (loss && loss.kind !== 'penalty' ? loss.score : []));
  const blank = [...new Set(lost)].filter((score) => body.creature.cells[keyOf(score)] === undefined);
  return [
    ...duties.map(({ name, text }) => ({ message: `Log "ongoing" for ${name}: ${text}.`, event: 'ongoing' })),
    ...blank.map((score) => `Fill in its ${score}: it is unconscious if its losses reach that score.`),
  ];
}

function remarksOf(
  { rules, names, roster }: Ledger,
  { row }: RosterLine,
  member: Member,
  warnings: readonly string[],
): Problem[] {
  const { name: creature, pools, body } = member;
  const reminder = (code: Problem['code']) => (message: string) =>
    ({ kind: 'reminder', code, creature, message }) as const;
  const toDo = (it: Reminder) =>
    typeof it === 'string'
      ? reminder('to-do')(it)
      : { ...reminder('to-do')(it.message), column: 'event', suggestion: it.event };
  const inRoster = (problem: Problem) => placed(problem, { ...rosterPlace(roster, row), creature });
  const hiding = `"${creature}" is also a side or an encounter, but in the log it means this creature alone.`;
  return [
    ...body.creature.unread.map(({ problem }) => inRoster(problem)),
    ...body.creature.remarks.map(inRoster),
    ...currentHpReminders(roster, member).map(inRoster),
    ...listRemarks(member.problems),
    ...listRemarks(member.reminders),
    ...rules.reminders(pools, body).map(toDo),
    ...goingOn(member).map(toDo),
    ...warnings.map(reminder('assumed')),
    ...(names.hidesOthers(member) ? [inRoster({ ...reminder('ambiguous')(hiding), column: 'name' })] : []),
  ];
}

/** An effect that shares its name with one of the rule set's conditions is shown once, with the longer time. */
export function conditionsOf({ rules }: Ledger, member: Member): ConditionStatus[] {
  const { pools, body } = member;
  const effects = effectStatuses(member);
  const own = conditionNames(rules.conditions(pools, body)).flatMap((name): ConditionStatus[] => {
    const rounds = rules.roundsLeft?.(pools, name) ?? 0;
    if (effects.some((it) => it.name === name && (it.rounds ?? Infinity) >= rounds)) return [];
    return [rounds > 0 ? { name, rounds, text: `${name} (${duration(rounds)})` } : { name, text: name }];
  });
  const others = effects.filter((effect) => !own.some(({ name }) => name === effect.name));
  return [...own, ...others.map(({ name, rounds, text }) => ({ name, ...(rounds !== undefined && { rounds }), text }))];
}

function memberStatus(ledger: Ledger, line: RosterLine, member: Member): BriefStatus {
  const { rules, presence } = ledger;
  const { name, side, encounter, inParty, body, pools } = member;
  const { notes, warnings } = rules.profile(body);
  const present = presence.isHere(member);
  const conditions = conditionsOf(ledger, member);
  return {
    name,
    kind: kindOf(name),
    readable: true,
    row: line.row,
    side,
    encounter,
    inParty,
    present,
    hidden: isHidden(member),
    init: initiativeOf(member),
    ...rules.values(pools, body),
    conditions: [...(present ? [] : [AWAY]), ...conditions],
    shown: conditions.map((it) => it.name).filter((it) => isShown(ledger.everyone, member, it)),
    ...worded(remarksOf(ledger, line, member, warnings)),
    notes,
  };
}

function unreadStatus({ roster }: Ledger, { name, row, body }: RosterLine): BriefStatus {
  const remarks = body.ok
    ? []
    : [placed(body.error.problem, { ...rosterPlace(roster, row), ...(name && { creature: name }) })];
  return {
    name,
    kind: kindOf(name),
    readable: false,
    row,
    side: '',
    encounter: '',
    inParty: false,
    present: false,
    hidden: false,
    init: 0,
    conditions: [],
    shown: [],
    notes: [],
    ...worded(remarks),
  };
}

/** Those that belong to no one creature. */
export function strayRemarks({ problems, tableRemarks }: Ledger): Worded {
  return worded([...listRemarks(problems), ...tableRemarks]);
}

export function briefStatusOf(ledger: Ledger, line: RosterLine): BriefStatus {
  const member = ledger.members.get(line);
  return member ? memberStatus(ledger, line, member) : unreadStatus(ledger, line);
}

export function statusOf(ledger: Ledger, line: RosterLine): CreatureStatus {
  const member = ledger.members.get(line);
  const brief = briefStatusOf(ledger, line);
  const pools = member ? poolStatuses(ledger.rules.drained, brief) : [];
  return Object.assign(brief, { pools }, member ? cardOf(member) : BLANK_CARD);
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
    state.logged === member.logged &&
    state.hidden === member.hidden &&
    state.shown === member.shown &&
    state.problems === member.problems &&
    state.reminders === member.reminders &&
    isSame(state.pools, member.pools);
  return (line) => {
    const member = ledger.members.get(line);
    const known = last.get(line);
    if (known && (!member || holds(known.status, known.state!, member))) return known.status;
    const status = statusOf(ledger, line);
    last.set(line, { status, state: member && copyState(member.body, member) });
    return status;
  };
}
