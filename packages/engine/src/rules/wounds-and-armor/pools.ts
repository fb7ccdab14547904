import { abilityModifier } from '../../creature/creature.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { conLeft } from '../common/constitution.ts';
import type { Pools } from '../common/pools.ts';
import { NO_GRANTS } from '../common/temporary.ts';
import {
  BLEEDING,
  DAZED,
  DEAD,
  DISEASED,
  EXHAUSTED,
  FATIGUED,
  STUNNED,
  UNCONSCIOUS,
  type Conditions,
} from '../conditions.ts';
import { withEffects } from '../effects/modifiers.ts';
import { NO_EFFECTS, NOTHING_SPENT } from '../effects/running.ts';
import type { ArmorBody } from './body.ts';

export interface ArmorPools extends Pools {
  hp: number;
  maxHp: number;
  wounds: number;
  maxWounds: number;
  /** Granted by growing. */
  tempWounds: number;
  /** Wounds lost each minute. */
  bleed: number;
  /** Rounds since blood was last lost, or since the first wound opened. */
  bleedClock: number;
  /** Rounds left of each. */
  dazed: number;
  stunned: number;
  knockout: number;
  armorHp: number;
  blockHp: number;
  /** Tiredness from magic, which hit points do not show. */
  fatigued: boolean;
  exhausted: boolean;
  diseased: boolean;
  /** Con gained by levelling. */
  conIncrease: number;
  /** Size categories above its own; negative when shrunk. */
  growth: number;
  /** Current wounds that shrinking took, and that returning gives back. */
  shrunkWounds: number;
}

export function fresh(body: ArmorBody): ArmorPools {
  return {
    hp: body.maxHp,
    maxHp: body.maxHp,
    wounds: body.maxWounds,
    maxWounds: body.maxWounds,
    temp: 0,
    grants: NO_GRANTS,
    tempWounds: 0,
    bleed: 0,
    bleedClock: 0,
    dazed: 0,
    stunned: 0,
    knockout: 0,
    armorHp: body.creature.armor?.hp ?? 0,
    blockHp: body.creature.block?.hp ?? 0,
    fatigued: false,
    exhausted: false,
    diseased: false,
    regenerationStopped: false,
    negativeLevels: 0,
    effects: NO_EFFECTS,
    modifiers: body.unaffected,
    spent: NOTHING_SPENT,
    conDamage: 0,
    conDrain: 0,
    conPenalty: 0,
    conBonus: 0,
    conIncrease: 0,
    growth: 0,
    shrunkWounds: 0,
  };
}

/** Written out, because a spread is several times slower. */
export function copy(pools: ArmorPools): ArmorPools {
  return {
    hp: pools.hp,
    maxHp: pools.maxHp,
    wounds: pools.wounds,
    maxWounds: pools.maxWounds,
    temp: pools.temp,
    grants: pools.grants,
    tempWounds: pools.tempWounds,
    bleed: pools.bleed,
    bleedClock: pools.bleedClock,
    dazed: pools.dazed,
    stunned: pools.stunned,
    knockout: pools.knockout,
    armorHp: pools.armorHp,
    blockHp: pools.blockHp,
    fatigued: pools.fatigued,
    exhausted: pools.exhausted,
    diseased: pools.diseased,
    regenerationStopped: pools.regenerationStopped,
    negativeLevels: pools.negativeLevels,
    effects: pools.effects,
    modifiers: pools.modifiers,
    spent: pools.spent,
    conDamage: pools.conDamage,
    conDrain: pools.conDrain,
    conPenalty: pools.conPenalty,
    conBonus: pools.conBonus,
    conIncrease: pools.conIncrease,
    growth: pools.growth,
    shrunkWounds: pools.shrunkWounds,
  };
}

export function hasFatalConLoss(pools: ArmorPools, body: ArmorBody): boolean {
  return conLeft(body.con + pools.conIncrease, pools) <= 0;
}

export function conModifier(pools: ArmorPools, body: ArmorBody): number {
  return abilityModifier(Math.max(1, conLeft(body.con + pools.conIncrease, pools) - pools.conPenalty));
}

export function conModifierChange(pools: ArmorPools, body: ArmorBody): number {
  return conModifier(pools, body) - abilityModifier(body.con);
}

export function isDead(pools: ArmorPools, body: ArmorBody): boolean {
  return (
    pools.wounds <= 0 ||
    (pools.hp === 0 && body.destroyedAtZero) ||
    hasFatalConLoss(pools, body) ||
    isDrainedOfLife(pools, body)
  );
}

/** The most hit points at which a creature is fatigued: just below half. */
export function fatiguedAt(maxHp: number): number {
  return (maxHp - 1) >> 1;
}

export function exhaustedAt(maxHp: number): number {
  return maxHp >> 2;
}

export function tiredness(hp: number, maxHp: number): Conditions {
  if (hp <= exhaustedAt(maxHp)) return EXHAUSTED;
  return hp <= fatiguedAt(maxHp) ? FATIGUED : 0;
}

export function conditions(pools: ArmorPools, body: ArmorBody): Conditions {
  return isDead(pools, body) ? DEAD : withEffects(ownConditions(pools, body), pools.modifiers);
}

function ownConditions(pools: ArmorPools, body: ArmorBody): Conditions {
  if (!body.hasCon) return 0;
  const lasting = (pools.bleed > 0 ? BLEEDING : 0) | (pools.diseased ? DISEASED : 0);
  if (pools.knockout > 0) return lasting | UNCONSCIOUS;
  const tired = pools.exhausted ? EXHAUSTED : tiredness(pools.hp, pools.maxHp) || (pools.fatigued ? FATIGUED : 0);
  return lasting | tired | (pools.stunned > 0 ? STUNNED : pools.dazed > 0 ? DAZED : 0);
}
