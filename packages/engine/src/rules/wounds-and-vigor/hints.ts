import { healsEachRound } from '../common/natural-healing.ts';
import { damageSignature } from '../common/signature.ts';
import type { SolverHints } from '../hints.ts';
import type { VigorBody } from './body.ts';
import { isCritical } from './damage.ts';
import type { VigorPools } from './pools.ts';

export const VIGOR_HINTS: SolverHints<VigorBody, VigorPools> = {
  restless: ({ creature }) => healsEachRound(creature),
  state: (pools) => [pools.vigor, pools.wounds, pools.temp, +pools.unconscious, +pools.seared],
  signature: (_, { creature }, hit) =>
    `${damageSignature(hit, creature)} ${isCritical(creature, hit) && hit.multiplier}`,
};
