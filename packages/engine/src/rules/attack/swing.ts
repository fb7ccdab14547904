import type { Chance } from '../../chance/chance.ts';
import type { Weapon } from '../../creature/creature.ts';
import type { Bonus, BonusType } from '../../creature/effect.ts';
import type { Pools } from '../common/pools.ts';
import { COMMON } from '../common/wording.ts';
import { fatiguePenalty } from '../conditions.ts';
import { bonusTo } from '../effects/modifiers.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { Strike } from './strike.ts';
import { armorClassPenalty, isOffGuard, judge, MISS, printedArmorClass, type Outcome } from './to-hit.ts';

/** A creature in a fight. */
export interface Fighter {
  readonly body: Body;
  pools: Pools;
}

const STATS = {
  melee: { attack: ['attack', 'melee attack'], damage: ['damage', 'melee damage'], ac: ['AC', 'melee AC'] },
  ranged: { attack: ['attack', 'ranged attack'], damage: ['damage', 'ranged damage'], ac: ['AC', 'ranged AC'] },
} as const;

const statsFor = (ranged: boolean) => (ranged ? STATS.ranged : STATS.melee);

/** What the attacker's state adds to its attack rolls. */
export function attackModifier(rules: CombatRules, { pools, body }: Fighter, ranged: boolean): number {
  const fromEffects = bonusTo(pools.modifiers.bonuses, statsFor(ranged).attack) - pools.negativeLevels;
  return rules.attackBonus(pools, body, ranged) - fatiguePenalty(rules.conditions(pools, body)) + fromEffects;
}

/** What the attacker's state adds to its weapon damage. */
export function damageModifier(rules: CombatRules, { pools, body }: Fighter, ranged: boolean): number {
  const fatigue = ranged ? 0 : fatiguePenalty(rules.conditions(pools, body));
  return rules.damageBonus(pools, body, ranged) - fatigue + bonusTo(pools.modifiers.bonuses, statsFor(ranged).damage);
}

/** `worn` is the bonus of its own armor, to which an armor bonus from an effect does not add. */
function effectsOnAc(bonuses: readonly Bonus[], weapon: Reach, offGuard: boolean, worn: number): number {
  const ignored: BonusType[] = weapon.touch ? ['armor', 'shield', 'natural'] : [];
  if (offGuard) ignored.push('dodge');
  const armor: Bonus = { to: 'AC', by: weapon.touch ? 0 : worn, type: 'armor' };
  return bonusTo([armor, ...bonuses], statsFor(weapon.ranged).ac, ignored) - armor.by;
}

type Reach = Pick<Weapon, 'touch' | 'ranged'>;

export function armorClass(rules: CombatRules, { pools, body }: Fighter, weapon: Reach, flatFooted: boolean): number {
  const { creature } = body;
  const { bonuses } = pools.modifiers;
  const conditions = rules.conditions(pools, body);
  const lost = weapon.touch ? 0 : rules.armorLost(pools, body);
  const own =
    printedArmorClass(creature, weapon.touch) -
    lost -
    armorClassPenalty(creature, conditions, flatFooted, weapon.ranged);
  if (bonuses.length === 0) return own;
  return own + effectsOnAc(bonuses, weapon, isOffGuard(conditions, flatFooted), (creature.armorBonus ?? 0) - lost);
}

/** Fills in the strike's hit for an outcome other than a miss, ready for `rules.hit`. */
export function land(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  outcome: Outcome,
  damageBonus: number,
  chance: Chance,
  trace?: Trace,
): void {
  strike.land(outcome);
  strike.rollDamage(rules.multiplies(target.pools, target.body, strike.hit), damageBonus, chance, trace);
}

/** From the natural roll to its outcome. `bonus` includes the attacker's modifier. */
export function aim(
  rules: CombatRules,
  target: Fighter,
  { weapon, hit }: Strike,
  natural: number,
  bonus: number,
  ac: number,
  flatFooted: boolean,
  chance: Chance,
  trace?: Trace,
): Outcome {
  hit.surprise = flatFooted;
  const confirms = natural >= weapon.threat && rules.confirms(target.pools, target.body, hit);
  return judge(natural, bonus, ac, weapon.threat, confirms, chance, trace);
}

/** From the natural roll to the rolled damage. `bonus` and `damageBonus` include the attacker's modifiers. */
export function swing(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  natural: number,
  bonus: number,
  damageBonus: number,
  flatFooted: boolean,
  chance: Chance,
  trace?: Trace,
): Outcome {
  const { weapon } = strike;
  const ac = armorClass(rules, target, weapon, flatFooted);
  if (trace && ac !== printedArmorClass(target.body.creature, weapon.touch)) {
    trace.cite(COMMON.modifier, "the target's AC", ac - printedArmorClass(target.body.creature, weapon.touch));
  }
  const outcome = aim(rules, target, strike, natural, bonus, ac, flatFooted, chance, trace);
  if (outcome !== MISS) land(rules, target, strike, outcome, damageBonus, chance, trace);
  return outcome;
}
