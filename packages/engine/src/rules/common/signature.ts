import type { Affected } from '../effects/running.ts';
import { getThrough } from './defences.ts';
import { isFeeble, type Hit } from './hit.ts';
import { stopsRegeneration } from './natural-healing.ts';

/** Nothing of its own lessens a weapon's damage, or cares what the weapon is made of. */
export function takesDamageAsRolled({ modifiers }: Affected): boolean {
  return modifiers.defenceless && modifiers.creature.regeneration === undefined;
}

/** All that matters of a hit's damage once it has met the creature's defences, whatever dice made it. */
export function damageSignature(hit: Hit, { modifiers }: Affected): string {
  const { total, weapon, lifeEnergy } = getThrough(hit, modifiers, 0, 0);
  return `${total} ${lifeEnergy} ${hit.nonlethal} ${isFeeble(hit) && weapon} ${stopsRegeneration(modifiers.creature, hit)}`;
}
