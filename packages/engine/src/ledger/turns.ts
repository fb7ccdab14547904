import { INITIATIVE, type Chance } from '../chance/chance.ts';
import { D20, die } from '../dice/index.ts';
import { readText } from '../input/cell.ts';
import { LIMITS } from '../input/limits.ts';
import { refuse } from '../input/refusal.ts';
import { initiativeOf } from '../rules/common/scores.ts';
import { forbidding } from '../rules/conditions.ts';
import type { Ledger } from './ledger.ts';
import type { LogEntry } from './log-columns.ts';
import type { Member } from './member.ts';
import type { NameList } from './name-list.ts';
import { owedNow, type Owed } from './owed.ts';
import { LoggedRolls } from './rolls.ts';
import { rollNeeded, type RollNeeded } from './row.ts';
import { slotIndex, turnsHad } from './turn-order.ts';

/** One place in the order of a fight. */
export interface Turn {
  /** One creature, or those present of a group that acts together. The dead keep their place, but get no turn. */
  readonly names: readonly string[];
  /** Absent for one who has none yet, and so acts last. */
  readonly initiative?: number;
}

/** What acting will cost a creature this turn. */
export interface Due {
  readonly name: string;
  /** The row to log once it has acted. */
  readonly entry: LogEntry;
  /** The dice for that row's `roll`. */
  readonly needs: readonly RollNeeded[];
}

/** The fight that a log leaves going on. */
export interface FightStatus {
  /** From 1. */
  readonly round: number;
  /** Everyone present, first to last. */
  readonly order: readonly Turn[];
  /** Whose turn it is. Nobody's until the round's first `turn` row. */
  readonly current: readonly string[];
  /** Whose turn comes next, in this round or the next. */
  readonly next: readonly string[];
  /** For those whose turn it is, and who have yet to pay for it. */
  readonly due: readonly Due[];
  /** What else this turn brings or offers, and has yet to be seen to. `settle` does each. */
  readonly owed: readonly Owed[];
  /** Those whose turn it is, and who have paid for it. */
  readonly paid: readonly string[];
}

interface Place {
  readonly members: readonly Member[];
  readonly total?: number;
}

/** With so many faces that it settles any tie. */
const COIN = die(LIMITS.sides);

const namesOf = (members: readonly Pick<Member, 'name'>[]) => members.map(({ name }) => name);

/** Names are written out, since a side would also take in whoever joins it later. */
export function targetOf(list: NameList, members: readonly Member[]): string {
  return readText("The list of a group's names", list.write(namesOf(members)), LIMITS.groupText);
}

/** As few rows as hold all the names. */
export function rowsFor(list: NameList, members: readonly Pick<Member, 'name'>[], entry: LogEntry): LogEntry[] {
  return list.inCells(namesOf(members)).map((names) => ({ target: list.write(names), ...entry }));
}

/** Every slot, and then everyone without one. */
function places({ order, everyone }: Ledger): Place[] {
  const placed = new Set(order.slots.flatMap(({ members }) => members));
  return [...order.slots, ...everyone.flatMap((member) => (placed.has(member) ? [] : { members: [member] }))];
}

function firstToAct(ledger: Ledger, among: readonly Place[], may?: (member: Member) => boolean): Member[] | undefined {
  const acts = (member: Member) => (!may || may(member)) && ledger.takesTurns(member);
  return among.find(({ members }) => members.some(acts))?.members.filter(acts);
}

function nextInRound(ledger: Ledger, counts?: (member: Member) => boolean): Member[] | undefined {
  const had = turnsHad(ledger.order);
  return firstToAct(ledger, places(ledger), (member) => (!counts || counts(member)) && !had.has(member));
}

/** The names of those whose turn comes next, in this round or the next, among those that count. */
export function nextToAct(ledger: Ledger, counts?: (member: Member) => boolean): string[] {
  return namesOf(nextInRound(ledger, counts) ?? firstToAct(ledger, places(ledger), counts) ?? []);
}

/** Found by letting a copy of it act. */
function dueFrom({ rules }: Ledger, { name, pools, body }: Member): Due[] {
  if (forbidding(rules.conditions(pools, body), 'standard')) return [];
  const needs: RollNeeded[] = [];
  const copy = rules.pools(body, pools);
  const chance = new LoggedRolls((roll, dice) => needs.push({ ...rollNeeded(roll, dice), creature: name }));
  rules.act(copy, body, 'standard', chance);
  const costs =
    rules.points(copy) < rules.points(pools) || rules.conditions(copy, body) !== rules.conditions(pools, body);
  return costs ? [{ name, entry: { target: name, event: 'act' }, needs }] : [];
}

export function fightStatus(ledger: Ledger): FightStatus | undefined {
  const { round, acting } = ledger.order;
  if (round === 0) return undefined;
  const order = places(ledger).flatMap(({ members, total }) => {
    const names = namesOf(members.filter((member) => ledger.presence.isHere(member)));
    return names.length > 0 ? [{ names, ...(total !== undefined && { initiative: total }) }] : [];
  });
  return {
    round,
    order,
    current: namesOf(acting),
    next: nextToAct(ledger),
    due: acting.flatMap((member) => (ledger.hasPaid(member) ? [] : dueFrom(ledger, member))),
    owed: owedNow(ledger),
    paid: namesOf(acting.filter((member) => ledger.hasPaid(member))),
  };
}

export function nobodyActs(): never {
  return refuse('The number of creatures present and alive', 0, 'someone to take a turn', { code: 'not-allowed' });
}

/** The `turn` row for whoever is next in this round, if anyone is. */
export function turnInRound(ledger: Ledger): LogEntry | undefined {
  const members = nextInRound(ledger);
  return members && { target: targetOf(ledger.names.list, members), event: 'turn' };
}

/** Goes back to the turn before this one in the round, without beginning it afresh. */
export function previousTurn(ledger: Ledger): LogEntry[] {
  const { acting, begun } = ledger.order;
  const [all, had] = [places(ledger), turnsHad(ledger.order)];
  const at = all.findIndex(({ members }) => members.includes(acting[0]!));
  // Going back from a turn that was owed would repeat the turns that follow its place.
  const earlier = at + 1 < begun ? [] : all.slice(0, Math.max(at, 0));
  const members =
    firstToAct(ledger, earlier.toReversed(), (member) => had.has(member)) ??
    refuse('The turn', 'the first of its round', 'a later one; take back rows to undo a round', {
      code: 'not-allowed',
    });
  return [{ target: targetOf(ledger.names.list, members), event: 'turn', details: 'resumed' }];
}

/** Rows for those who take turns and have no initiative yet. A `groups` entry acts together, on one roll. */
export function rollInitiative(
  ledger: Ledger,
  groups: readonly (readonly Member[])[],
  totals: ReadonlyMap<Member, number>,
  chance: Chance,
): LogEntry[] {
  const grouped = new Set(groups.flat());
  const alone = ledger.everyone.filter(
    (it) => !grouped.has(it) && (totals.has(it) || (ledger.takesTurns(it) && slotIndex(ledger.order, it) < 0)),
  );
  const rolled = [...groups, ...alone.map((member) => [member])].map((members) => {
    const natural = chance.total(INITIATIVE, D20);
    const typed = members.map((member) => totals.get(member)).find((total) => total !== undefined);
    return {
      members,
      total: typed ?? natural + Math.max(...members.map(initiativeOf)),
      coin: chance.total(INITIATIVE, COIN),
    };
  });
  if (rolled.length === 0 && ledger.order.round === 0) nobodyActs();
  // The earlier of two rows wins a complete tie, so the coin is in their order.
  return rolled
    .sort((a, b) => b.total - a.total || b.coin - a.coin)
    .map(({ members, total }) => ({
      target: targetOf(ledger.names.list, members),
      event: 'initiative',
      amount: total,
    }));
}
