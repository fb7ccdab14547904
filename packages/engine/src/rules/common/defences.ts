import type { Creature, DamageReduction } from '../../creature/creature.ts';
import { isWeaponType, type DamageType } from '../../creature/damage-types.ts';
import type { Modifiers } from '../effects/modifiers.ts';
import type { Trace } from '../trace.ts';
import { isFeeble, physicalTypes, type Hit } from './hit.ts';
import { isUndeadToEnergy } from './life-energy.ts';
import type { Pools } from './pools.ts';
import { COMMON } from './wording.ts';

/** What is left of a hit after the target's defences. */
export interface Dealt {
  total: number;
  /** The share of the total that is weapon damage. */
  weapon: number;
  /** The share that is negative energy, or positive energy against undead. */
  lifeEnergy: number;
}

export function hidesVitals({ hooks }: Modifiers, hit: Hit): boolean {
  return hooks.some((it) => it.hidesVitals?.(hit));
}

export function isImmuneToCriticals({ modifiers }: Pools, hit: Hit): boolean {
  const { creature, defenceless } = modifiers;
  return !defenceless && (creature.defences.immune.has('critical hits') || hidesVitals(modifiers, hit));
}

export function ignoresNonlethal(creature: Creature): boolean {
  return creature.con === null || creature.defences.immune.has('nonlethal');
}

export function isImmune(creature: Creature, type: DamageType, qualities: readonly string[]): boolean {
  if (type === 'negative' && (creature.kind === 'construct' || isUndeadToEnergy(creature))) return true;
  if (type === 'positive' && !isUndeadToEnergy(creature)) return true;
  const { immune } = creature.defences;
  if (immune.size === 0) return false;
  if (immune.has(type) || (isWeaponType(type) && immune.has('weapon'))) return true;
  // A weapon of several types gets through unless every one of them is stopped.
  const types = type === 'weapon' || type === 'precision' ? physicalTypes(qualities) : [];
  return types.length > 0 && types.every((it) => immune.has(it));
}

function overcomes(qualities: readonly string[], choices: DamageReduction['overcomeBy']): boolean {
  return choices.some((words) => words.every((word) => qualities.includes(word)));
}

/** The best damage reduction that these qualities do not overcome. */
export function reductionAgainst(creature: Creature, qualities: readonly string[]): number {
  let best = 0;
  for (const { amount, overcomeBy } of creature.defences.reductions) {
    if (amount > best && (qualities.length === 0 || !overcomes(qualities, overcomeBy))) best = amount;
  }
  return best;
}

export function resistanceTo(creature: Creature, type: DamageType): number {
  return creature.defences.resist.size > 0 ? (creature.defences.resist.get(type) ?? 0) : 0;
}

/** Adds 1 to a damage reduction or resistance that is above 0 and below `raiseBelow`. */
export function raised(value: number, raiseBelow: number): number {
  return value > 0 && value < raiseBelow ? value + 1 : value;
}

export function afterSave(amount: number, hit: Hit): number {
  return hit.half ? amount >> 1 : amount;
}

/** What the target's hooks leave of one part of a hit, whether that is damage or wounds. */
export function lessened(target: Modifiers, amount: number, type: DamageType, hit: Hit, trace?: Trace): number {
  for (const hooks of target.hooks) amount = hooks.lessens?.(amount, type, hit, target.creature, trace) ?? amount;
  return amount;
}

const NO_TYPES: readonly DamageType[] = [];
const subtract = (total: number, strength: number) => Math.max(0, total - strength);

/** What they leave of the whole, once every other defence has had its say. */
export function absorbed(target: Modifiers, total: number, hit: Hit, trace?: Trace, less = subtract): number {
  for (const hooks of target.hooks) if (total > 0) total = hooks.absorbs?.(total, hit, less, trace) ?? total;
  return total;
}

/**
 * Takes a hit through the save, a block, vulnerability, resistance or immunity, damage reduction and the hooks.
 * `blocked` is what an item in the way takes off first.
 */
export function getThrough(hit: Hit, pools: Pools, blocked: number, raiseBelow: number, trace?: Trace): Dealt {
  // Most hits have nothing in their way, and this much is small enough for the compiler to inline.
  const { amount, type } = hit.parts[0]!;
  return pools.modifiers.defenceless &&
    hit.parts.length === 1 &&
    amount > 0 &&
    !hit.half &&
    blocked === 0 &&
    isWeaponType(type)
    ? { total: amount, weapon: amount, lifeEnergy: 0 }
    : meetDefences(hit, pools, blocked, raiseBelow, trace);
}

/** What a ward that wears out stops, if the creature has one against this. */
function warded(pools: Pools, amount: number, type: DamageType, hit: Hit, trace?: Trace): number | undefined {
  let stopped: number | undefined;
  for (const hooks of pools.modifiers.hooks) stopped ??= hooks.wards?.(amount, type, hit, pools, trace);
  return stopped;
}

function meetDefences(hit: Hit, pools: Pools, blocked: number, raiseBelow: number, trace?: Trace): Dealt {
  const target = pools.modifiers;
  const { creature } = target;
  const { vulnerable, reductions } = creature.defences;
  hit.warded = NO_TYPES;
  let feeble = isFeeble(hit);
  let total = 0;
  let weapon = 0;
  let lifeEnergy = 0;
  for (const part of hit.parts) {
    const { type } = part;
    const isWeapon = isWeaponType(type);
    let amount = afterSave(part.amount, hit);
    if (hit.half) trace?.cite(COMMON.save, part.amount, amount);
    if (feeble && isWeapon) {
      amount = 1;
      feeble = false;
      trace?.cite(COMMON.minimum);
    }
    if (blocked > 0) {
      const cut = Math.min(blocked, amount);
      blocked -= cut;
      amount -= cut;
    }
    amount = lessened(target, amount, type, hit, trace);
    if (vulnerable.size > 0 && vulnerable.has(type)) {
      amount += amount >> 1;
      trace?.cite(COMMON.vulnerable, type, amount);
    }
    if (isImmune(creature, type, hit.qualities)) {
      trace?.cite(COMMON.immune, type, amount);
      continue;
    }
    const taken = isWeapon || amount === 0 ? 0 : (warded(pools, amount, type, hit, trace) ?? 0);
    if (taken > 0 && taken === amount) hit.warded = [...hit.warded, type];
    amount -= taken;
    const resisted = Math.min(amount, raised(resistanceTo(creature, type), raiseBelow));
    if (resisted > 0) trace?.cite(COMMON.resisted, type, resisted);
    amount -= resisted;
    total += amount;
    if (isWeapon) weapon += amount;
    else if (type === 'negative' || type === 'positive') lifeEnergy += amount;
  }
  if (reductions.length > 0 && weapon > 0) {
    const most = Math.min(weapon, raised(reductionAgainst(creature, hit.qualities), raiseBelow));
    const reduced = warded(pools, most, 'weapon', hit, trace) ?? most;
    trace?.cite(COMMON.reduced, reduced);
    weapon -= reduced;
    total -= reduced;
  }
  const left = absorbed(target, total, hit, trace);
  return { total: left, weapon: Math.max(0, weapon - (total - left)), lifeEnergy: Math.min(lifeEnergy, left) };
}
