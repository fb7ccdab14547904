import type { Creature, Weapon } from '../../creature/creature.ts';
import type { Bonus, BonusType } from '../../creature/bonuses.ts';
import { refuse } from '../../input/refusal.ts';
import { FLAT_FOOTED, HELPLESS, OFF_GUARD, STUNNED, UNARMORED, UNCONSCIOUS, type Conditions } from '../conditions.ts';
import { dexBonusToAc, dexModifier, HELPLESS_DEX, stepOf } from '../common/scores.ts';
import { bonusTo } from '../effects/stacking.ts';
import { conditionsOf, type Fighter } from '../rule-set.ts';

/** It hit an image, or nothing, though the roll may have been good. */
export const ASTRAY = -1;
export const MISS = 0;
export const HIT = 1;
/** A threat that was not confirmed. */
export const THREAT = 2;
export const CRITICAL = 3;
export type Outcome = typeof ASTRAY | typeof MISS | typeof HIT | typeof THREAT | typeof CRITICAL;

const STUNNED_AC = 2;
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

export function isFlatFooted({ flatFooted, pools }: Fighter): boolean {
  return flatFooted === true && !(pools.modifiers.immuneTo & FLAT_FOOTED);
}

/** It has lost its Dex and dodge bonuses to AC. */
export function isOffGuard(target: Fighter): boolean {
  return (
    isFlatFooted(target) || (conditionsOf(target) & (STUNNED | UNCONSCIOUS | HELPLESS | FLAT_FOOTED | OFF_GUARD)) !== 0
  );
}

/** What its Dex and its guard add to each AC in the roster, and to its CMD. */
export function fromDex(target: Fighter): number {
  const { creature } = target.body;
  const step = stepOf(target, 'Dex');
  if (!isOffGuard(target)) return step;
  const own = dexModifier(creature);
  const now = conditionsOf(target) & (UNCONSCIOUS | HELPLESS) ? HELPLESS_DEX : own + step;
  return Math.min(0, now) - Math.min(0, own) - dexBonusToAc(creature);
}

export function fromConditions(conditions: Conditions, ranged: boolean): number {
  if (conditions & (UNCONSCIOUS | HELPLESS)) return ranged ? 0 : -HELPLESS_MELEE_AC;
  return conditions & STUNNED ? -STUNNED_AC : 0;
}

/** What an attack has to get past. */
export type Reach = Pick<Weapon, 'touch' | 'ranged'> & { readonly incorporeal?: boolean };

export const REACHES: readonly Reach[] = [
  { touch: false },
  { touch: true },
  { touch: true, incorporeal: true },
].flatMap((it) => [
  { ...it, ranged: false },
  { ...it, ranged: true },
]);

/** Its place among the six that an AC can differ by. */
export function kindOfReach({ ranged, touch, incorporeal }: Reach): number {
  return (ranged ? 1 : 0) + (touch ? (incorporeal ? 4 : 2) : 0);
}

/** `worn` is the bonus of its own armor, to which an armor bonus from an effect does not add. */
function fromEffects(target: Fighter, { touch, ranged, incorporeal }: Reach, worn: number): number {
  const { bonuses, effects } = target.pools.modifiers;
  const ignored: BonusType[] = touch ? ['armor', 'shield', 'natural'] : [];
  if (isOffGuard(target)) ignored.push('dodge');
  const armor: Bonus = { to: 'AC', by: touch ? 0 : worn, type: 'armor' };
  const ofForce = effects.flatMap(({ key, changes }) => (/^(?:magearmor|shield)$/.test(key) ? changes.bonuses : []));
  const stats = ['AC', ranged ? 'ranged AC' : 'melee AC'] as const;
  return bonusTo([armor, ...bonuses], stats, ignored) - armor.by + (touch && incorporeal ? bonusTo(ofForce, stats) : 0);
}

export function armorClass(target: Fighter, reach: Reach): number {
  const { creature } = target.body;
  const { armorBonus = 0 } = creature;
  const conditions = conditionsOf(target);
  const lost = conditions & UNARMORED && !reach.touch ? armorBonus : 0;
  const changed =
    fromDex(target) + fromConditions(conditions, reach.ranged) + fromEffects(target, reach, armorBonus - lost);
  return printedArmorClass(creature, reach.touch) - lost + changed;
}

export function hits(natural: number, bonus: number, ac: number): boolean {
  return natural === 20 || (natural > 1 && natural + bonus >= ac);
}
