import type { Chance } from '../../chance/chance.ts';
import type { Weapon } from '../../creature/creature.ts';
import { COMMON } from '../common/wording.ts';
import type { Body, CombatRules } from '../rule-set.ts';
import type { Trace } from '../trace.ts';
import type { Strike } from './strike.ts';
import { armorClassPenalty, fatiguePenalty, judge, MISS, printedArmorClass, type Outcome } from './to-hit.ts';

/** A creature in a fight. */
export interface Fighter {
  readonly body: Body;
  pools: object;
}

/** What the attacker's state adds to its attack rolls. */
export function attackModifier(rules: CombatRules, { pools, body }: Fighter, ranged: boolean): number {
  return rules.attackBonus(pools, body, ranged) - fatiguePenalty(rules.conditions(pools, body));
}

/** What the attacker's state adds to its weapon damage. */
export function damageModifier(rules: CombatRules, { pools, body }: Fighter, ranged: boolean): number {
  return rules.damageBonus(pools, body, ranged) - (ranged ? 0 : fatiguePenalty(rules.conditions(pools, body)));
}

export function armorClass(
  rules: CombatRules,
  { pools, body }: Fighter,
  weapon: Pick<Weapon, 'touch' | 'ranged'>,
  flatFooted: boolean,
): number {
  const printed = printedArmorClass(body.creature, weapon.touch) - (weapon.touch ? 0 : rules.armorLost(pools, body));
  return printed - armorClassPenalty(body.creature, rules.conditions(pools, body), flatFooted, weapon.ranged);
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
