import { abilityModifier } from '../../creature/creature.ts';
import { isDrainedOfLife, POINTS_PER_NEGATIVE_LEVEL } from '../common/afflictions.ts';
import type { Pools } from '../common/pools.ts';
import { NO_GRANTS } from '../common/temporary.ts';
import { BLEEDING, DEAD, STAGGERED, UNCONSCIOUS, WOUNDED, type Conditions } from '../conditions.ts';
import { withEffects } from '../effects/modifiers.ts';
import { NO_EFFECTS, NOTHING_SPENT } from '../effects/running.ts';
import type { VigorBody } from './body.ts';

export interface VigorPools extends Pools {
  vigor: number;
  wounds: number;
  /** Damage taken at the end of each round. */
  bleed: number;
  unconscious: boolean;
}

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
    regenerationStopped: false,
    effects: NO_EFFECTS,
    modifiers: body.unaffected,
    spent: NOTHING_SPENT,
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
    regenerationStopped: pools.regenerationStopped,
    effects: pools.effects,
    modifiers: pools.modifiers,
    spent: pools.spent,
  };
}

function countedPenalty(pools: VigorPools, body: VigorBody): number {
  return Math.min(pools.conPenalty, body.con - 1);
}

export function maxVigor(pools: VigorPools, body: VigorBody): number {
  return Math.max(0, body.maxVigor - POINTS_PER_NEGATIVE_LEVEL * pools.negativeLevels);
}

export function maxWounds(pools: VigorPools, body: VigorBody): number {
  return body.maxWounds + 2 * (pools.conBonus - pools.conDamage) - pools.conDrain - countedPenalty(pools, body);
}

export function threshold(pools: VigorPools, body: VigorBody): number {
  return body.con + pools.conBonus;
}

export function conModifier(pools: VigorPools, body: VigorBody): number {
  const score = body.con + pools.conBonus - pools.conDrain;
  return abilityModifier(score) - (pools.conDamage >> 1) - (countedPenalty(pools, body) >> 1);
}

export function conModifierChange(pools: VigorPools, body: VigorBody): number {
  return conModifier(pools, body) - abilityModifier(body.con);
}

export function hasFatalConLoss(pools: VigorPools, body: VigorBody): boolean {
  return pools.conDamage + pools.conDrain >= body.con + pools.conBonus;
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
  const wounded = !atThreshold(pools, body) ? 0 : pools.unconscious || body.initiate ? WOUNDED : WOUNDED | STAGGERED;
  return withEffects(others | wounded, pools.modifiers);
}
