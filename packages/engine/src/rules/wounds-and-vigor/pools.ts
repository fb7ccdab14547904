import { isDrainedOfLife, POINTS_PER_NEGATIVE_LEVEL } from '../common/afflictions.ts';
import { countedPenalty } from '../common/constitution.ts';
import { Pools } from '../common/pools.ts';
import {
  BLEEDING,
  DEAD,
  HARD_PRESSED,
  NO_VIGOR,
  STAGGERED,
  UNCONSCIOUS,
  WOUNDED,
  type Conditions,
} from '../conditions.ts';
import { withEffects } from '../effects/modifiers.ts';
import type { VigorBody } from './body.ts';

export class VigorPools extends Pools {
  declare vigor: number;
  declare wounds: number;
  declare unconscious: boolean;

  constructor(body: VigorBody, from?: VigorPools) {
    super(body, from);
    this.vigor = from?.vigor ?? body.maxVigor;
    this.wounds = from?.wounds ?? body.maxWounds;
    this.unconscious = from?.unconscious ?? false;
  }
}

export function maxVigor(pools: VigorPools, body: VigorBody): number {
  return Math.max(0, body.maxVigor - POINTS_PER_NEGATIVE_LEVEL * pools.negativeLevels);
}

export function maxWounds(pools: VigorPools, body: VigorBody): number {
  return body.maxWounds + 2 * (pools.conBonus - pools.conDamage) - pools.conDrain - countedPenalty(body.con, pools);
}

export function threshold(pools: VigorPools, body: VigorBody): number {
  return body.con + pools.conBonus;
}

export function hasFatalConLoss(pools: VigorPools, body: VigorBody): boolean {
  return pools.conDamage + pools.conDrain >= body.con + pools.conBonus;
}

export function isDead(pools: VigorPools, body: VigorBody): boolean {
  if (body.maxWounds === 0) return pools.vigor === 0;
  return pools.wounds <= 0 || hasFatalConLoss(pools, body) || isDrainedOfLife(pools, body);
}

export function atThreshold(pools: VigorPools, body: VigorBody): boolean {
  return pools.wounds <= threshold(pools, body) && body.maxWounds > 0;
}

export function conditions(pools: VigorPools, body: VigorBody): Conditions {
  if (isDead(pools, body)) return DEAD;
  const others = (pools.bleed > 0 ? BLEEDING : 0) | (pools.unconscious ? UNCONSCIOUS : 0);
  const staggered = pools.unconscious || body.initiate ? 0 : STAGGERED;
  const wounded = atThreshold(pools, body) ? WOUNDED | HARD_PRESSED | staggered : 0;
  return withEffects(others | wounded | (pools.vigor + pools.temp === 0 ? NO_VIGOR : 0), pools.modifiers);
}
