import type { Creature, Weapon } from '../../creature/creature.ts';
import type { Bonus, BonusType } from '../../creature/effect.ts';
import { refuse } from '../../input/refusal.ts';
import {
  fatiguePenalty,
  FLAT_FOOTED,
  HELPLESS,
  OFF_GUARD,
  STUNNED,
  UNARMORED,
  UNCONSCIOUS,
  type Conditions,
} from '../conditions.ts';
import { bonusTo } from '../effects/modifiers.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';

export const MISS = 0;
export const HIT = 1;
/** A threat that was not confirmed. */
export const THREAT = 2;
export const CRITICAL = 3;
export type Outcome = typeof MISS | typeof HIT | typeof THREAT | typeof CRITICAL;

const STUNNED_AC = 2;
/** Dex 0. */
const HELPLESS_AC = 5;
const HELPLESS_MELEE_AC = 4;

/** The AC that the roster gives against this kind of attack. */
export function printedArmorClass(creature: Creature, touch: boolean): number {
  const ac = touch ? creature.touch : creature.ac;
  return (
    ac ??
    refuse(`${creature.name}'s ${touch ? 'Touch' : 'AC'}`, '', 'a number in the roster, which an attack on it needs', {
      table: 'roster',
      creature: creature.name,
      column: touch ? 'touch' : 'ac',
    })
  );
}

/** It has lost its Dex and dodge bonuses to AC. */
export function isOffGuard(conditions: Conditions, flatFooted: boolean): boolean {
  return flatFooted || (conditions & (STUNNED | UNCONSCIOUS | HELPLESS | FLAT_FOOTED | OFF_GUARD)) !== 0;
}

/** What conditions and surprise take off both full and touch AC. */
function armorClassPenalty(creature: Creature, conditions: Conditions, flatFooted: boolean, ranged: boolean): number {
  const fatigue = fatiguePenalty(conditions);
  if (!isOffGuard(conditions, flatFooted)) return fatigue;
  const { ac, flatFooted: flatFootedAc } = creature;
  const dexBonus = ac === undefined || flatFootedAc === undefined ? 0 : Math.max(0, ac - flatFootedAc);
  if (conditions & (UNCONSCIOUS | HELPLESS)) return dexBonus + HELPLESS_AC + (ranged ? 0 : HELPLESS_MELEE_AC);
  // Fatigue lowers Dex, so it bites only where it outweighs the bonus that is already lost.
  return Math.max(dexBonus, fatigue) + (conditions & STUNNED ? STUNNED_AC : 0);
}

/** What an attack has to get past. */
export type Reach = Pick<Weapon, 'touch' | 'ranged'>;

/** `worn` is the bonus of its own armor, to which an armor bonus from an effect does not add. */
function effectsOnAc(bonuses: readonly Bonus[], { touch, ranged }: Reach, offGuard: boolean, worn: number): number {
  const ignored: BonusType[] = touch ? ['armor', 'shield', 'natural'] : [];
  if (offGuard) ignored.push('dodge');
  const armor: Bonus = { to: 'AC', by: touch ? 0 : worn, type: 'armor' };
  return bonusTo([armor, ...bonuses], ['AC', ranged ? 'ranged AC' : 'melee AC'], ignored) - armor.by;
}

export function armorClass(target: Fighter, reach: Reach, flatFooted: boolean): number {
  const { creature } = target.body;
  const { armorBonus = 0 } = creature;
  const conditions = conditionsOf(target);
  const lost = conditions & UNARMORED && !reach.touch ? armorBonus : 0;
  const penalty = armorClassPenalty(creature, conditions, flatFooted, reach.ranged);
  const { bonuses } = target.pools.modifiers;
  const fromEffects = effectsOnAc(bonuses, reach, isOffGuard(conditions, flatFooted), armorBonus - lost);
  return printedArmorClass(creature, reach.touch) - lost - penalty + fromEffects;
}

export function hits(natural: number, bonus: number, ac: number): boolean {
  return natural === 20 || (natural > 1 && natural + bonus >= ac);
}
