import type { Condition, CreatureStatus } from '@woundbook/engine';
import type { Turns } from '../office/turns.ts';
import { rollNow } from './rolling.ts';

export function has({ conditions }: CreatureStatus, condition: Condition): boolean {
  return conditions.some(({ name }) => name === condition);
}

/** One whose roster row has a problem has no pools, and can be neither hit nor given a turn. */
export function isReadable({ wounds }: CreatureStatus): boolean {
  return wounds !== undefined;
}

export function isAlive(creature: CreatureStatus): boolean {
  return isReadable(creature) && !has(creature, 'dead');
}

export function sidesOf(creatures: readonly CreatureStatus[]): string[] {
  return [...new Set(creatures.map(({ side }) => side))].filter(Boolean);
}

export function rollInitiative(creatures: readonly CreatureStatus[]): Turns {
  return { round: 1, initiative: creatures.filter(isAlive).map(({ name, init }) => [name, rollNow(`1d20+${init}`)]) };
}

/** Highest first, a tie going to the better modifier. Whoever joined late is last until given a number. */
export function inOrder(creatures: readonly CreatureStatus[], turns: Turns | null): readonly CreatureStatus[] {
  if (!turns) return creatures;
  const totals = new Map(turns.initiative);
  const total = ({ name }: CreatureStatus) => totals.get(name) ?? Number.MIN_SAFE_INTEGER;
  return creatures.toSorted((a, b) => total(b) - total(a) || b.init - a.init);
}

export function whoseTurn(order: readonly CreatureStatus[], turns: Turns | null): CreatureStatus | undefined {
  return turns ? (order.find(({ name }) => name === turns.current) ?? order.find(isAlive)) : undefined;
}

/** The living creature after (1) or before (-1) the current one in this round, if there is one. */
export function neighbour(order: readonly CreatureStatus[], turns: Turns, step: 1 | -1): CreatureStatus | undefined {
  const current = whoseTurn(order, turns);
  const at = current ? order.indexOf(current) : -1;
  return step > 0 ? order.slice(at + 1).find(isAlive) : order.slice(0, Math.max(0, at)).findLast(isAlive);
}
