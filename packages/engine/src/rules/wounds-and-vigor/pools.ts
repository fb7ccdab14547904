import { abilityModifier } from '../../creature/creature.ts';
import type { ConChanges } from '../common/constitution.ts';
import type { Regenerating } from '../common/natural-healing.ts';
import { NO_GRANTS, type Temporary } from '../common/temporary.ts';
import { BLEEDING, DEAD, STAGGERED, UNCONSCIOUS, WOUNDED, type Conditions } from '../conditions.ts';
import type { VigorBody } from './body.ts';

export interface VigorPools extends Temporary, ConChanges, Regenerating {
  vigor: number;
  wounds: number;
  negativeLevels: number;
  /** Damage taken at the end of each round. */
  bleed: number;
  unconscious: boolean;
}

export const VIGOR_PER_NEGATIVE_LEVEL = 5;

export function fresh(body: VigorBody): VigorPools {
  return {
    vigor: body.maxVigor,
    wounds: body.maxWounds,
    temp: 0,
    grants: NO_GRANTS,
    conDamage: 0,
    conDrain: 0,
    conPenalty: 0,
    conBonus: 0,
    negativeLevels: 0,
    bleed: 0,
    unconscious: false,
    seared: false,
  };
}

/** Written out, because a spread is several times slower. */
export function copy(pools: VigorPools): VigorPools {
  return {
    vigor: pools.vigor,
    wounds: pools.wounds,
    temp: pools.temp,
    grants: pools.grants,
    conDamage: pools.conDamage,
    conDrain: pools.conDrain,
    conPenalty: pools.conPenalty,
    conBonus: pools.conBonus,
    negativeLevels: pools.negativeLevels,
    bleed: pools.bleed,
    unconscious: pools.unconscious,
    seared: pools.seared,
  };
}

function countedPenalty(pools: VigorPools, body: VigorBody): number {
  return Math.min(pools.conPenalty, body.con - 1);
}

export function maxVigor(pools: VigorPools, body: VigorBody): number {
  return Math.max(0, body.maxVigor - VIGOR_PER_NEGATIVE_LEVEL * pools.negativeLevels);
}

export function maxWounds(pools: VigorPools, body: VigorBody): number {
  return body.maxWounds + 2 * (pools.conBonus - pools.conDamage) - pools.conDrain - countedPenalty(pools, body);
}

export function threshold(pools: VigorPools, body: VigorBody): number {
  return body.con + pools.conBonus;
}

export function conModifier(pools: VigorPools, body: VigorBody): number {
  const score = body.con + pools.conBonus - pools.conDrain;
  return abilityModifier(score) - (pools.conDamage >> 1) - (countedPenalty(pools, body) >> 1) - pools.negativeLevels;
}

export function hasFatalConLoss(pools: VigorPools, body: VigorBody): boolean {
  return pools.conDamage + pools.conDrain >= body.con + pools.conBonus;
}

export function isDrainedOfLife(pools: VigorPools, body: VigorBody): boolean {
  return pools.negativeLevels > 0 && pools.negativeLevels >= (body.creature.level ?? 0);
}

export function isDead(pools: VigorPools, body: VigorBody): boolean {
  return pools.wounds <= 0 || hasFatalConLoss(pools, body) || isDrainedOfLife(pools, body);
}

export function atThreshold(pools: VigorPools, body: VigorBody): boolean {
  return pools.wounds <= threshold(pools, body);
}

export function conditions(pools: VigorPools, body: VigorBody): Conditions {
  if (isDead(pools, body)) return DEAD;
  const others = (pools.bleed > 0 ? BLEEDING : 0) | (pools.unconscious ? UNCONSCIOUS : 0);
  if (!atThreshold(pools, body)) return others;
  return others | (pools.unconscious || body.initiate ? WOUNDED : WOUNDED | STAGGERED);
}
