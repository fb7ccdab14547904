import { abilityModifier } from '../../creature/creature.ts';
import { isDrainedOfLife } from '../common/afflictions.ts';
import { CON_LOSSES, conLeft, type ConChanges } from '../common/constitution.ts';
import { getThrough, ignoresNonlethal, isImmuneToCriticals } from '../common/defences.ts';
import { changedHitPoints, usualHitPoints } from '../common/hit-points.ts';
import type { Hit } from '../common/hit.ts';
import { channelAsHit } from '../common/life-energy.ts';
import { healingOver, healsEachRound, holdsOffDeath, stopRegeneration } from '../common/natural-healing.ts';
import type { Pools } from '../common/pools.ts';
import { NO_GRANTS, spendTemporary } from '../common/temporary.ts';
import { BLEEDING, DEAD, UNCONSCIOUS, type Conditions } from '../conditions.ts';
import { passingWithEffects } from '../effects/effects.ts';
import { modifiersOf, withEffects } from '../effects/modifiers.ts';
import { NO_EFFECTS, NOTHING_SPENT } from '../effects/running.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import { PLAIN_HINTS } from './hints.ts';

export interface PlainBody extends Body {
  readonly maxHp: number;
  /** Its regeneration holds off death. */
  readonly deathless: boolean;
}

export interface PlainPools extends Pools {
  hp: number;
  maxHp: number;
  /** Minus its Con as that stands, or above any hit points once Con or levels have run out. */
  deadAt: number;
  /** Damage taken at the end of each round. */
  bleed: number;
}

const ALWAYS = 2 ** 29;

function conditions(pools: PlainPools): Conditions {
  if (pools.hp <= pools.deadAt) return DEAD;
  return withEffects((pools.hp <= 0 ? UNCONSCIOUS : 0) | (pools.bleed > 0 ? BLEEDING : 0), pools.modifiers);
}

function takeHit(pools: PlainPools, body: PlainBody, hit: Hit): void {
  const { creature } = pools.modifiers;
  if (pools.hp <= pools.deadAt || (hit.nonlethal && ignoresNonlethal(creature))) return;
  const { total } = getThrough(hit, pools.modifiers, 0, 0);
  const lost = total - spendTemporary(pools, total);
  pools.hp -= hit.nonlethal ? Math.min(lost, Math.max(0, pools.hp)) : lost;
  if (total > 0) stopRegeneration(pools, creature, hit);
  if (body.deathless && !pools.regenerationStopped) pools.hp = Math.max(pools.hp, pools.deadAt + 1);
}

function heal(pools: PlainPools, _: PlainBody, points: number): void {
  if (pools.hp <= pools.deadAt || points === 0) return;
  pools.hp = Math.min(pools.maxHp, pools.hp + points);
  pools.bleed = 0;
}

function conModifierChange(pools: PlainPools, { creature: { con } }: PlainBody): number {
  return con === null ? 0 : abilityModifier(Math.max(1, conLeft(con, pools) - pools.conPenalty)) - abilityModifier(con);
}

function shift(pools: PlainPools, body: PlainBody, key: keyof ConChanges | 'negativeLevels', by: number): void {
  const { con, level = 1 } = body.creature;
  const dead = pools.hp <= pools.deadAt;
  pools[key] = Math.max(0, pools[key] + by);
  const maxHp = changedHitPoints(body.maxHp, level, conModifierChange(pools, body), pools.negativeLevels);
  pools.hp += maxHp - pools.maxHp;
  pools.maxHp = maxHp;
  if (dead || isDrainedOfLife(pools, body) || (con !== null && conLeft(con, pools) <= 0)) pools.deadAt = ALWAYS;
  else if (con !== null) pools.deadAt = -conLeft(con, pools);
}

function shiftConBonus(pools: PlainPools, body: PlainBody, points: number): void {
  if (body.creature.con !== null) shift(pools, body, 'conBonus', points);
}

function pass(pools: PlainPools, body: PlainBody, rounds: number): void {
  const { creature } = pools.modifiers;
  if (healsEachRound(creature)) heal(pools, body, healingOver(pools, creature, rounds));
  else if (pools.bleed > 0) pools.hp -= pools.bleed * rounds - spendTemporary(pools, pools.bleed * rounds);
}

/** Written out, because a spread is several times slower. */
function copy(pools: PlainPools): PlainPools {
  return {
    hp: pools.hp,
    maxHp: pools.maxHp,
    deadAt: pools.deadAt,
    bleed: pools.bleed,
    temp: pools.temp,
    grants: pools.grants,
    conDamage: pools.conDamage,
    conDrain: pools.conDrain,
    conPenalty: pools.conPenalty,
    conBonus: pools.conBonus,
    negativeLevels: pools.negativeLevels,
    regenerationStopped: pools.regenerationStopped,
    effects: pools.effects,
    modifiers: pools.modifiers,
    spent: pools.spent,
  };
}

const nothing = () => 0;

/** The baseline that the variants are compared with. Nonlethal damage stops at 0, and the dying lose no more. */
export const HIT_POINTS: CombatRules<PlainBody, PlainPools> = {
  id: 'hp',
  name: 'Hit points',
  body: (creature, rulings) => ({
    creature,
    unaffected: modifiersOf(creature),
    maxHp: usualHitPoints(creature),
    deathless: creature.con !== null && holdsOffDeath(creature, rulings),
  }),
  fresh: ({ maxHp, creature, unaffected }) => ({
    hp: maxHp,
    maxHp,
    deadAt: 0 - (creature.con ?? 0),
    bleed: 0,
    temp: 0,
    grants: NO_GRANTS,
    conDamage: 0,
    conDrain: 0,
    conPenalty: 0,
    conBonus: 0,
    negativeLevels: 0,
    regenerationStopped: false,
    effects: NO_EFFECTS,
    modifiers: unaffected,
    spent: NOTHING_SPENT,
  }),
  copy,
  conditions,
  isWounded: ({ hp, deadAt }) => hp <= Math.max(0, deadAt),
  attackBonus: nothing,
  damageBonus: nothing,
  armorLost: nothing,
  conModifierChange,
  confirms: (pools, _, hit) => !isImmuneToCriticals(pools, hit),
  multiplies: (pools, _, hit) => hit.critical && !isImmuneToCriticals(pools, hit),
  hit: takeHit,
  channel: channelAsHit(takeHit, heal),
  choosesPool: false,
  loseCon: (pools, body, loss, points) => shift(pools, body, CON_LOSSES[loss], points),
  shiftConBonus,
  shiftLevels: (pools, body, levels) => shift(pools, body, 'negativeLevels', levels),
  bleed: (pools, _, damage) => void (pools.bleed = Math.max(pools.bleed, damage)),
  stanch: (pools) => void (pools.bleed = 0),
  act: nothing,
  pass: passingWithEffects({ conditions, shiftConBonus }, pass),
  values: ({ hp, maxHp }) => ({ hp, maxHp }),
  drained: ['hp'],
  points: ({ hp, temp }) => hp + temp,
  hints: PLAIN_HINTS,
};
