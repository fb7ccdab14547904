import { healsEachRound } from '../common/natural-healing.ts';
import { damageSignature, takesDamageAsRolled } from '../common/signature.ts';
import { BLEEDING, WOUNDED } from '../conditions.ts';
import type { SolverHints } from '../hints.ts';
import type { VigorBody } from './body.ts';
import { isCritical, loseInOrder } from './damage.ts';
import { threshold, type VigorPools } from './pools.ts';

function cushion(pools: VigorPools, body: VigorBody): number {
  if (!takesDamageAsRolled(pools)) return -1;
  return pools.temp + pools.vigor + Math.max(0, pools.wounds - threshold(pools, body) - 1);
}

export const VIGOR_HINTS: SolverHints<VigorBody, VigorPools> = {
  paysToAct: (_, conditions) => (conditions & WOUNDED) !== 0,
  changesWithTime: ({ creature }, conditions) => (conditions & BLEEDING) !== 0 || healsEachRound(creature),
  plainHits: { heedSurprise: false, cushion, wear: (pools, _, damage) => loseInOrder(pools, damage) },
  state: (pools) => [pools.vigor, pools.wounds, pools.temp, +pools.unconscious, +pools.regenerationStopped],
  signature: (pools, _, hit) => `${damageSignature(hit, pools)} ${isCritical(pools, hit) && hit.multiplier}`,
};
