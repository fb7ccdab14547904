import type { Moment } from '../rules/effects/running.ts';
import { initiativeScore } from '../rules/initiative.ts';
import type { Member } from './member.ts';

/** One place in the order: a creature, or a group that acts together. */
export interface Slot {
  readonly members: readonly Member[];
  readonly total: number;
}

/** The state of a fight. It is never changed in place. */
export interface TurnOrder {
  /** From 1; 0 if no fight is on. */
  readonly round: number;
  /** Counts the rounds and fights that have ended, so that what was paid in one is not taken as paid in the next. */
  readonly clock: number;
  readonly slots: readonly Slot[];
  /** How many slots, from the top, the round has got through. */
  readonly begun: number;
  /** Those who have had their turn this round, though the round may not have reached their place. */
  readonly taken: readonly Member[];
  /** Those who have yet to have it, though the round has passed their place. */
  readonly owed: readonly Member[];
  /** Those who joined during this turn. An initiative that the round has passed makes them wait for the next. */
  readonly arrived: readonly Member[];
  /** Whose turn it is; nobody's between a round's end and the next `turn` row. */
  readonly acting: readonly Member[];
  /** The count at which this turn began. */
  readonly count: number | undefined;
  /** The `ongoing` and `use` rows of this turn, which say what it no longer owes. */
  readonly settled: Settled | undefined;
}

/** The latest of some rows. A turn may have any number, so each leads to the one before. */
export interface Settled {
  readonly targets: readonly Member[];
  readonly details: string;
  readonly earlier: Settled | undefined;
}

/** A place next to another creature's, for one who delays or readies. */
export interface Beside {
  readonly where: 'before' | 'after';
  readonly member: Member;
}

const NOBODY: readonly Member[] = [];

const ROUND_START = {
  begun: 0,
  taken: NOBODY,
  owed: NOBODY,
  arrived: NOBODY,
  acting: NOBODY,
  count: undefined,
  settled: undefined,
};

export const NO_FIGHT: TurnOrder = { round: 0, clock: 0, slots: [], ...ROUND_START };

export function slotIndex({ slots }: Pick<TurnOrder, 'slots'>, member: Member): number {
  return slots.findIndex(({ members }) => members.includes(member));
}

/** A group is as quick as its quickest. */
function modifierOf(members: readonly Member[]): number {
  return members.reduce((best, { body }) => Math.max(best, body.creature.init), -Infinity);
}

/** Of two that tie in everything, the one already there stays ahead. */
function placeFor(slots: readonly Slot[], { members, total }: Slot): number {
  const score = initiativeScore(total, modifierOf(members));
  const isSlower = (it: Slot) =>
    it.total === total ? initiativeScore(total, modifierOf(it.members)) < score : it.total < total;
  const at = slots.findIndex(isSlower);
  return at < 0 ? slots.length : at;
}

function without(members: readonly Member[], others: readonly Member[]): readonly Member[] {
  if (members.length === 0) return members;
  const gone = new Set(others);
  return members.filter((member) => !gone.has(member));
}

/** Tells who has had a turn this round, or begun one. */
export function turnsHad({ slots, begun, taken, owed }: TurnOrder): ReadonlySet<Member> {
  const passed = slots.slice(0, begun).flatMap(({ members }) => members);
  return new Set([...without(passed, owed), ...taken]);
}

/** Records whether some have had their turn, wherever their place is. */
export function withMark(order: TurnOrder, members: readonly Member[], mark: 'taken' | 'owed'): TurnOrder {
  if (members.length === 0) return order;
  const others = { taken: without(order.taken, members), owed: without(order.owed, members) };
  return { ...order, ...others, [mark]: [...others[mark], ...members] };
}

/** Takes the members out of their old slots, and gives them this one. Each still has one turn this round. */
export function withInitiative(
  order: TurnOrder,
  slot: Slot,
  takesTurns: (member: Member) => boolean,
  beside?: Beside,
): TurnOrder {
  const moving = new Set(slot.members);
  const stays = (member: Member) => !moving.has(member);
  const slots: Slot[] = [];
  let { begun } = order;
  order.slots.forEach((old, at) => {
    if (old.members.every(stays)) slots.push(old);
    else if (old.members.some(stays)) slots.push({ ...old, members: old.members.filter(stays) });
    else if (at < order.begun) begun -= 1;
  });
  const at = beside ? slotIndex({ slots }, beside.member) + Number(beside.where === 'after') : placeFor(slots, slot);
  const isPassed = at < begun;
  const placed = {
    ...order,
    round: order.round || 1,
    slots: slots.toSpliced(at, 0, slot),
    begun: begun + Number(isPassed),
  };
  if (order.acting.length === 0) return placed;

  const [had, acting] = [turnsHad(order), new Set(order.acting)];
  const hadPlace = new Set(order.slots.flatMap(({ members }) => members));
  const isToAct = (member: Member) => !had.has(member) && takesTurns(member);
  // To drop behind another in one's own turn is to delay it. Any other new total is a correction.
  const delays = beside
    ? beside.where === 'after' && (acting.has(beside.member) || !had.has(beside.member))
    : slot.members.every((it) => acting.has(it) && hadPlace.has(it)) &&
      slots.slice(begun, at).some(({ members }) => members.some(isToAct));
  const readied = beside?.where === 'before' && acting.has(beside.member);
  const comesTooLate = (member: Member) => isPassed && !hadPlace.has(member) && order.arrived.includes(member);
  const done = delays ? [] : slot.members.filter((it) => readied || had.has(it) || comesTooLate(it));
  const toAct = without(slot.members, done);
  const marked = withMark(placed, done, 'taken');
  return isPassed ? withMark(marked, toAct, 'owed') : { ...marked, taken: without(marked.taken, toAct) };
}

/** Those without an initiative act after all who have one. */
export function withTurn(order: TurnOrder, acting: readonly Member[], resumed = false): TurnOrder {
  const { round, clock, slots, begun } = order;
  const first = acting[0]!;
  const at = slots[begun]?.members.includes(first) ? begun : slotIndex(order, first);
  // A turn that is owed, or that has no place in the order, leaves the round where it has got to.
  const inOrder = at >= begun || (at >= 0 && !order.owed.includes(first));
  const elsewhere = !inOrder ? acting : acting.length > 1 ? without(acting, slots[at]!.members) : NOBODY;
  const taken = resumed ? without(order.taken, order.acting) : order.taken;
  const owed = without(order.owed, acting);
  const next = {
    round: round || 1,
    clock,
    slots,
    begun: inOrder ? at + 1 : begun,
    taken,
    owed,
    arrived: NOBODY,
    acting,
    count: slots[at]?.total,
    settled: resumed ? order.settled : undefined,
  };
  return withMark(next, elsewhere, 'taken');
}

export function momentOf({ acting, count }: TurnOrder): Moment {
  return { turnOf: acting.map(({ name }) => name), count };
}

export function afterRounds({ round, clock, slots }: TurnOrder, rounds: number): TurnOrder {
  return { round: round + rounds, clock: clock + 1, slots, ...ROUND_START };
}

export function afterFight({ clock }: TurnOrder): TurnOrder {
  return { ...NO_FIGHT, clock: clock + 1 };
}
