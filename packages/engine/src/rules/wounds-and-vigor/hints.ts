import { healsEachRound } from '../common/natural-healing.ts';
import { damageSignature } from '../common/signature.ts';
import type { SolverHints } from '../hints.ts';
import type { VigorBody } from './body.ts';
import { isCritical } from './damage.ts';
import type { VigorPools } from './pools.ts';

export const VIGOR_HINTS: SolverHints<VigorBody, VigorPools> = {
  restless: ({ creature }) => healsEachRound(creature),
  state: (pools) => [pools.vigor, pools.wounds, pools.temp, +pools.unconscious, +pools.regenerationStopped],
  signature: (pools, _, hit) => `${damageSignature(hit, pools)} ${isCritical(pools, hit) && hit.multiplier}`,
};
