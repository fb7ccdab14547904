import { healsEachRound } from '../common/natural-healing.ts';
import { damageSignature, takesDamageAsRolled } from '../common/signature.ts';
import { BLEEDING } from '../conditions.ts';
import type { SolverHints } from '../hints.ts';
import type { PlainBody, PlainPools } from './index.ts';

export const PLAIN_HINTS: SolverHints<PlainBody, PlainPools> = {
  paysToAct: () => false,
  changesWithTime: ({ creature }, conditions) => (conditions & BLEEDING) !== 0 || healsEachRound(creature),
  plainHits: {
    heedSurprise: false,
    cushion: (pools) => (takesDamageAsRolled(pools) && pools.temp === 0 ? pools.hp - 1 : -1),
    wear: (pools, _, damage) => void (pools.hp -= damage),
  },
  state: ({ hp, temp, regenerationStopped }) => [hp, temp, +regenerationStopped],
  signature: (pools, _, hit) => damageSignature(hit, pools),
};
