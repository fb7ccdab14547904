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
  /** How many slots, from the top, have had the start of their turn this round. */
  readonly begun: number;
  /** Whose turn it is; nobody's between a round's end and the next `turn` row. */
  readonly acting: readonly Member[];
}

/** A place next to another creature's, for one who delays or readies. */
export interface Beside {
  readonly where: 'before' | 'after';
  readonly member: Member;
}

const NOBODY: readonly Member[] = [];

export const NO_FIGHT: TurnOrder = { round: 0, clock: 0, slots: [], begun: 0, acting: NOBODY };

export function slotIndex({ slots }: Pick<TurnOrder, 'slots'>, member: Member): number {
  return slots.findIndex(({ members }) => members.includes(member));
}

/** A group is as quick as its quickest. */
export function modifierOf(members: readonly Member[]): number {
  return members.reduce((best, { body }) => Math.max(best, body.creature.init), -Infinity);
}

/** Of two that tie in everything, the one already there stays ahead. */
function placeFor(slots: readonly Slot[], { members, total }: Slot): number {
  const score = initiativeScore(total, modifierOf(members));
  const at = slots.findIndex((it) => it.total <= total && initiativeScore(it.total, modifierOf(it.members)) < score);
  return at < 0 ? slots.length : at;
}

/** Takes the members out of their old slots, and gives them this one. */
export function withInitiative(order: TurnOrder, slot: Slot, beside?: Beside): TurnOrder {
  const moving = new Set(slot.members);
  const stays = (member: Member) => !moving.has(member);
  const slots: Slot[] = [];
  let { begun } = order;
  let actingFrom = -1;
  order.slots.forEach((old, at) => {
    if (old.members.every(stays)) slots.push(old);
    else if (old.members.some(stays)) slots.push({ ...old, members: old.members.filter(stays) });
    else if (at < order.begun) {
      begun -= 1;
      if (at === order.begun - 1) actingFrom = slots.length;
    }
  });
  const at = beside ? slotIndex({ slots }, beside.member) + Number(beside.where === 'after') : placeFor(slots, slot);
  // A new total that leaves the acting creature where it was is a correction, and no second turn.
  if (at < begun || at === actingFrom) begun += 1;
  return { ...order, round: order.round || 1, slots: slots.toSpliced(at, 0, slot), begun };
}

/** Those without an initiative act after all who have one. */
export function withTurn(order: TurnOrder, acting: readonly Member[], nowBegun?: number): TurnOrder {
  const { round, clock, slots, begun } = order;
  const first = acting[0]!;
  const at = slots[begun]?.members.includes(first) ? begun : slotIndex(order, first);
  return {
    round: round || 1,
    clock,
    slots,
    begun: Math.min(nowBegun ?? (at < 0 ? Infinity : at + 1), slots.length),
    acting,
  };
}

export function afterRounds({ round, clock, slots }: TurnOrder, rounds: number): TurnOrder {
  return { round: round + rounds, clock: clock + 1, slots, begun: 0, acting: NOBODY };
}

export function afterFight({ clock }: TurnOrder): TurnOrder {
  return { ...NO_FIGHT, clock: clock + 1 };
}
