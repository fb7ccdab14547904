import type { CreatureAction } from '../../creature/consequence.ts';
import type { Pools } from '../common/pools.ts';
import type { Trace } from '../trace.ts';
import { appended } from './appended.ts';
import type { Spent } from './running.ts';
import { EFFECT } from './wording.ts';

function spentOn({ spent }: Pools, { name }: CreatureAction): Spent | undefined {
  for (const it of spent) if (it.action === name) return it;
  return undefined;
}

/** `Infinity` for an action that has no limit. */
export function usesLeft(pools: Pools, action: CreatureAction): number {
  return action.uses === undefined ? Infinity : Math.max(0, action.uses - (spentOn(pools, action)?.uses ?? 0));
}

export function roundsToRecharge(pools: Pools, action: CreatureAction): number {
  return spentOn(pools, action)?.recharge ?? 0;
}

export function canUse(pools: Pools, action: CreatureAction): boolean {
  const spent = spentOn(pools, action);
  return spent === undefined || (spent.recharge === 0 && spent.uses < (action.uses ?? Infinity));
}

export function holdSpent(pools: Pools, spent: Spent): void {
  const replaces = ({ action }: Spent) => action === spent.action;
  pools.spent = pools.spent.some(replaces)
    ? pools.spent.map((it) => (replaces(it) ? spent : it))
    : appended(pools.spent, spent);
}

/** `recharge` is what the action's recharge dice came to, or 0. */
export function spendUse(pools: Pools, action: CreatureAction, recharge: number, trace?: Trace): void {
  const uses = action.uses === undefined ? 0 : (spentOn(pools, action)?.uses ?? 0) + 1;
  if (uses + recharge > 0) holdSpent(pools, { action: action.name, uses, recharge });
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

export function regainUses(pools: Pools, trace?: Trace): void {
  if (pools.spent.length === 0) return;
  pools.spent = [];
  trace?.cite(EFFECT.regained);
}
