import { abilityModifier } from '../../creature/creature.ts';
import { levelFor } from '../../creature/level.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { conLeft, conModifier } from '../common/constitution.ts';
import { changedHitPoints } from '../common/hit-points.ts';
import { Pools } from '../common/pools.ts';
import { BLEEDING, DEAD, DISABLED, DYING, STABLE, STAGGERED, UNCONSCIOUS, type Conditions } from '../conditions.ts';
import { withEffects } from '../effects/modifiers.ts';
import type { Body } from '../rule-set.ts';

export interface PlainBody extends Body {
  readonly maxHp: number;
  /** It stays on its feet below 0. */
  readonly diehard: boolean;
}

export class PlainPools extends Pools {
  declare hp: number;
  declare maxHp: number;
  declare nonlethal: number;
  /** Rounds since nonlethal damage last healed, or was first taken. */
  declare nonlethalClock: number;
  /** These two say how it is below 0. It is dying while it is neither. */
  declare stable: boolean;
  declare awake: boolean;
  /** It stays dead though its Con or its hit points move. */
  declare dead: boolean;

  constructor(body: PlainBody, from?: PlainPools) {
    super(body, from);
    this.hp = from?.hp ?? body.maxHp;
    this.maxHp = from?.maxHp ?? body.maxHp;
    this.nonlethal = from?.nonlethal ?? 0;
    this.nonlethalClock = from?.nonlethalClock ?? 0;
    this.stable = from?.stable ?? false;
    this.awake = from?.awake ?? false;
    this.dead = from?.dead ?? false;
  }
}

export function conModifierChange(pools: PlainPools, { creature: { con } }: PlainBody): number {
  return con === null ? 0 : conModifier(con, pools) - abilityModifier(con);
}

export function maxHpFor(pools: PlainPools, body: PlainBody): number {
  const steps = conModifierChange(pools, body);
  const level = steps === 0 ? 1 : levelFor(body.creature, 'a change of Con');
  return changedHitPoints(body.maxHp, level, steps, pools.negativeLevels);
}

/** The hit points at which it dies. */
export function deadAt(pools: PlainPools, { creature: { con } }: PlainBody): number {
  return con === null ? 0 : 0 - conLeft(con, pools);
}

export function hasFatalLoss(pools: PlainPools, body: PlainBody): boolean {
  return (body.creature.con !== null && deadAt(pools, body) >= 0) || isDrainedOfLife(pools, body);
}

export function isDying({ hp, stable, awake, dead }: PlainPools, { diehard }: PlainBody): boolean {
  return hp < 0 && !(stable || awake || dead || diehard);
}

function ownConditions(pools: PlainPools, body: PlainBody): Conditions {
  const { hp, nonlethal } = pools;
  if (hp < 0 && !pools.awake && !body.diehard) return UNCONSCIOUS | (pools.stable ? STABLE : DYING);
  const left = Math.max(0, hp) + pools.temp;
  if (nonlethal > left) return UNCONSCIOUS;
  return hp <= 0 ? DISABLED | STAGGERED : nonlethal === left ? STAGGERED : 0;
}

export function conditions(pools: PlainPools, body: PlainBody): Conditions {
  if (pools.dead) return DEAD;
  return withEffects(ownConditions(pools, body) | (pools.bleed > 0 ? BLEEDING : 0), pools.modifiers);
}
