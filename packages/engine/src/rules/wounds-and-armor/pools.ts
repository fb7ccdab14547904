import { abilityModifier } from '../../creature/creature.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { conLeft } from '../common/constitution.ts';
import { Pools } from '../common/pools.ts';
import {
  BLEEDING,
  DAZED,
  DEAD,
  DISEASED,
  EXHAUSTED,
  FATIGUED,
  HARD_PRESSED,
  STUNNED,
  UNARMORED,
  UNCONSCIOUS,
  type Conditions,
} from '../conditions.ts';
import { withEffects } from '../effects/modifiers.ts';
import type { ArmorBody } from './body.ts';

export class ArmorPools extends Pools {
  declare hp: number;
  declare maxHp: number;
  declare wounds: number;
  declare maxWounds: number;
  /** Granted by growing. */
  declare tempWounds: number;
  /** Rounds since blood was last lost, or since the first wound opened. */
  declare bleedClock: number;
  /** Rounds left of each. */
  declare dazed: number;
  declare stunned: number;
  declare knockout: number;
  /** What was left of a knockout when a bonus to Con woke it. It runs on, and returns if the bonus ends. */
  declare knockoutOwed: number;
  declare armorHp: number;
  declare blockHp: number;
  /** Tiredness from magic, which hit points do not show. */
  declare fatigued: boolean;
  declare exhausted: boolean;
  declare diseased: boolean;
  /** Con gained by levelling. */
  declare conIncrease: number;
  /** Size categories above its own; negative when shrunk. */
  declare growth: number;
  /** Current wounds that shrinking took, and that returning gives back. */
  declare shrunkWounds: number;

  constructor(body: ArmorBody, from?: ArmorPools) {
    super(body, from);
    this.hp = from?.hp ?? body.maxHp;
    this.maxHp = from?.maxHp ?? body.maxHp;
    this.wounds = from?.wounds ?? body.maxWounds;
    this.maxWounds = from?.maxWounds ?? body.maxWounds;
    this.tempWounds = from?.tempWounds ?? 0;
    this.bleedClock = from?.bleedClock ?? 0;
    this.dazed = from?.dazed ?? 0;
    this.stunned = from?.stunned ?? 0;
    this.knockout = from?.knockout ?? 0;
    this.knockoutOwed = from?.knockoutOwed ?? 0;
    this.armorHp = from?.armorHp ?? body.creature.armor?.hp ?? 0;
    this.blockHp = from?.blockHp ?? body.creature.block?.hp ?? 0;
    this.fatigued = from?.fatigued ?? false;
    this.exhausted = from?.exhausted ?? false;
    this.diseased = from?.diseased ?? false;
    this.conIncrease = from?.conIncrease ?? 0;
    this.growth = from?.growth ?? 0;
    this.shrunkWounds = from?.shrunkWounds ?? 0;
  }
}

export function hasFatalConLoss(pools: ArmorPools, body: ArmorBody): boolean {
  return conLeft(body.con + pools.conIncrease, pools) <= 0;
}

/** `mended` is Con damage that is to be taken as healed. */
export function conModifier(pools: ArmorPools, body: ArmorBody, mended = 0): number {
  const score = body.con + pools.conIncrease + Math.min(mended, pools.conDamage);
  return abilityModifier(Math.max(1, conLeft(score, pools) - pools.conPenalty));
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
  if (isDead(pools, body)) return DEAD;
  const { armor, armorBonus } = body.creature;
  const unarmored = armor && armorBonus && pools.armorHp === 0 ? UNARMORED : 0;
  const pressed = pools.hp <= exhaustedAt(pools.maxHp) ? HARD_PRESSED : 0;
  return withEffects(ownConditions(pools, body) | unarmored | pressed, pools.modifiers);
}

function ownConditions(pools: ArmorPools, body: ArmorBody): Conditions {
  if (!body.hasCon) return 0;
  const lasting = (pools.bleed > 0 ? BLEEDING : 0) | (pools.diseased ? DISEASED : 0);
  if (pools.knockout > 0) return lasting | UNCONSCIOUS;
  const tired = pools.exhausted ? EXHAUSTED : tiredness(pools.hp, pools.maxHp) || (pools.fatigued ? FATIGUED : 0);
  return lasting | tired | (pools.stunned > 0 ? STUNNED : pools.dazed > 0 ? DAZED : 0);
}
