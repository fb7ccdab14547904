import { getThrough } from './defences.ts';
import { isFeeble, type Hit } from './hit.ts';
import { stopsRegeneration } from './natural-healing.ts';
import type { Pools } from './pools.ts';

/** All that matters of a hit's damage once it has met the creature's defences, whatever dice made it. */
export function damageSignature(hit: Hit, pools: Pools): string {
  const { total, weapon, lifeEnergy } = getThrough(hit, pools, 0, 0);
  return `${total} ${lifeEnergy} ${hit.nonlethal} ${isFeeble(hit) && weapon} ${stopsRegeneration(pools.modifiers.creature, hit)}`;
}
