import { SIZES, type Creature } from '../../creature/creature.ts';
import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import type { Trace } from '../trace.ts';
import { physicalTypes, type Hit } from './hit.ts';
import { COMMON } from './wording.ts';

/** Adamantine cuts through any hardness below its own. */
const ADAMANTINE_HARDNESS = 20;

export function isUndeadToEnergy({ kind, traits }: Creature): boolean {
  return kind === 'undead' || traits.negativeEnergyAffinity;
}

function isGhostly({ traits }: Creature, hit: Hit): boolean {
  return traits.incorporeal && !hit.qualities.includes('ghost touch');
}

/** It has no spot for a critical or precision damage to find. */
export function hasNoVitals(creature: Creature, hit: Hit): boolean {
  return creature.traits.swarm || isGhostly(creature, hit);
}

function swarmShare({ size }: Creature, type: DamageType, hit: Hit): number {
  // An area that names no type is a blast or a rockfall, and not a weapon.
  if (!isWeaponType(type) || (hit.area && type === 'weapon')) return 1;
  if (size !== 'Tiny') return SIZES.indexOf(size) < SIZES.indexOf('Tiny') ? 0 : 1;
  const types = type === 'weapon' ? physicalTypes(hit.qualities) : [type];
  return types.length > 0 && !types.includes('bludgeoning') ? 0.5 : 1;
}

function ghostShare(type: DamageType, hit: Hit): number {
  if (type === 'force' || hit.channelled) return 1;
  return hit.environment || (isWeaponType(type) && !hit.qualities.includes('magic')) ? 0 : 0.5;
}

/** What a swarm or an incorporeal creature takes of one part of a hit, whether that is damage or wounds. */
export function afterTraits(creature: Creature, type: DamageType, amount: number, hit: Hit, trace?: Trace): number {
  if (!hasNoVitals(creature, hit)) return amount;
  const { swarm } = creature.traits;
  if (type === 'precision') {
    trace?.cite(swarm ? COMMON.swarm : COMMON.incorporeal, type, amount, 0);
    return 0;
  }
  if (swarm) {
    const taken = Math.floor(amount * (hit.area ? 1.5 : 1) * swarmShare(creature, type, hit));
    if (taken !== amount) trace?.cite(COMMON.swarm, type, amount, taken);
    amount = taken;
  }
  if (!isGhostly(creature, hit)) return amount;
  const taken = Math.floor(amount * ghostShare(type, hit));
  if (taken !== amount) trace?.cite(COMMON.incorporeal, type, amount, taken);
  return taken;
}

export function hardnessAgainst({ traits: { hardness } }: Creature, hit: Hit): number {
  if (hardness === 0 || hit.channelled) return 0;
  return hardness < ADAMANTINE_HARDNESS && hit.qualities.includes('adamantine') ? 0 : hardness;
}
