import type { AttackWaiting, Result, RollNeeded, SuppliedRoll } from '@woundbook/engine';

/**
 * Resolves an attack or an action die by die. `next` gives each die that is asked for, or `undefined` to stop there.
 * Gives the rolls that were made, and where they left it.
 */
export function rollThrough<Done extends { readonly done: true }>(
  resolve: (rolls: readonly SuppliedRoll[]) => Result<AttackWaiting | Done>,
  next: (needs: RollNeeded) => SuppliedRoll | undefined,
  rolls: readonly SuppliedRoll[] = [],
): { rolls: readonly SuppliedRoll[]; result: Result<AttackWaiting | Done> } {
  const result = resolve(rolls);
  const roll = result.ok && !result.value.done ? next(result.value.needs) : undefined;
  return roll === undefined ? { rolls, result } : rollThrough(resolve, next, [...rolls, roll]);
}
