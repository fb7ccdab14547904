import type { Creature } from '../../creature/creature.ts';
import { getThrough } from './defences.ts';
import { isFeeble, type Hit } from './hit.ts';
import { stopsRegeneration } from './natural-healing.ts';

/** All that matters of a hit's damage once it has met the creature's defences, whatever dice made it. */
export function damageSignature(hit: Hit, creature: Creature): string {
  const { total, weapon, lifeEnergy } = getThrough(hit, creature, 0, 0);
  return `${total} ${lifeEnergy} ${hit.nonlethal} ${isFeeble(hit) && weapon} ${stopsRegeneration(creature, hit)}`;
}
