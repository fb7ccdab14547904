import { healsEachRound } from '../common/natural-healing.ts';
import { damageSignature } from '../common/signature.ts';
import type { SolverHints } from '../hints.ts';
import type { PlainBody, PlainPools } from './index.ts';

export const PLAIN_HINTS: SolverHints<PlainBody, PlainPools> = {
  restless: ({ creature }) => healsEachRound(creature),
  state: ({ hp, temp, regenerationStopped }) => [hp, temp, +regenerationStopped],
  signature: (pools, _, hit) => damageSignature(hit, pools),
};
