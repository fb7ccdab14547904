import type { CreatureAction, PoolOfUses } from '../../creature/consequence.ts';
import type { Creature } from '../../creature/creature.ts';
import type { Pools } from '../common/pools.ts';
import type { Trace } from '../trace.ts';
import { appended } from './appended.ts';
import type { Spent } from './running.ts';
import { EFFECT } from './wording.ts';

function spentOn({ spent }: Pools, { name }: CreatureAction | PoolOfUses): Spent | undefined {
  for (const it of spent) if (it.action === name) return it;
  return undefined;
}

export function leftIn(pools: Pools, pool: PoolOfUses): number {
  return Math.max(0, pool.size - (spentOn(pools, pool)?.uses ?? 0));
}

/** `Infinity` for an action that has no limit. */
export function usesLeft(pools: Pools, action: CreatureAction): number {
  const { uses, spends } = action;
  const own = uses === undefined ? Infinity : Math.max(0, uses - (spentOn(pools, action)?.uses ?? 0));
  return spends ? Math.min(own, Math.floor(leftIn(pools, spends.pool) / spends.amount)) : own;
}

/** As many as it has when it is rested. */
export function mostUses({ uses = Infinity, spends }: CreatureAction): number {
  return spends ? Math.min(uses, Math.floor(spends.pool.size / spends.amount)) : uses;
}

export function roundsToRecharge(pools: Pools, action: CreatureAction): number {
  return spentOn(pools, action)?.recharge ?? 0;
}

export function canUse(pools: Pools, action: CreatureAction): boolean {
  return roundsToRecharge(pools, action) === 0 && usesLeft(pools, action) > 0;
}

export function holdSpent(pools: Pools, spent: Spent): void {
  const replaces = ({ action }: Spent) => action === spent.action;
  const others = pools.spent.some(replaces) ? pools.spent.filter((it) => !replaces(it)) : pools.spent;
  pools.spent = spent.uses + spent.recharge > 0 ? appended(others, spent) : others;
}

/** An amount below 0 gives some back. */
export function drawOn(pools: Pools, pool: PoolOfUses, amount: number): void {
  const uses = Math.max(0, pool.size - leftIn(pools, pool) + amount);
  holdSpent(pools, { action: pool.name, uses, recharge: spentOn(pools, pool)?.recharge ?? 0 });
}

/** `recharge` is what the action's recharge dice came to, or 0. */
export function spendUse(pools: Pools, action: CreatureAction, recharge: number, times = 1, trace?: Trace): void {
  const { name, spends } = action;
  const before = spentOn(pools, action);
  const uses = Math.max(0, (before?.uses ?? 0) + (action.uses === undefined ? 0 : times));
  if (before ?? uses + recharge > 0) holdSpent(pools, { action: name, uses, recharge });
  if (spends && !spends.eachRound) drawOn(pools, spends.pool, times * spends.amount);
  trace?.cite(EFFECT.used, usesLeft(pools, action), recharge, action.recharge !== undefined);
}

export function recharge(pools: Pools, rounds: number, trace?: Trace): void {
  if (!pools.spent.some((it) => it.recharge > 0)) return;
  pools.spent = pools.spent.flatMap((it) => {
    const left = Math.max(0, it.recharge - rounds);
    if (it.recharge > 0) trace?.cite(EFFECT.recharging, it.action, left);
    return it.uses + left > 0 ? [{ action: it.action, uses: it.uses, recharge: left }] : [];
  });
}

/** Charges that are not by the day stay spent. */
export function regainUses(pools: Pools, { cells }: Creature, trace?: Trace): void {
  const kept = pools.spent.filter(({ action }) => cells.uses?.some(({ name, daily }) => name === action && !daily));
  if (kept.length === pools.spent.length) return;
  pools.spent = kept;
  trace?.cite(EFFECT.regained);
}
