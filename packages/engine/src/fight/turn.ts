import type { Chance } from '../chance/chance.ts';
import { D20 } from '../dice/index.ts';
import type { ActionPart, Delivery } from '../rules/action/part.ts';
import { deliverParts, type ActionObserver } from '../rules/action/run.ts';
import type { Strike } from '../rules/attack/strike.ts';
import { aim, armorClass, land, type Fighter } from '../rules/attack/swing.ts';
import { HIT, hits, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { whatEnergyDoes } from '../rules/common/life-energy.ts';
import { DEAD, UNCONSCIOUS, type ActionType } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { ReadySwing } from './swings.ts';

/** Out of the fight, for now at least. */
export const DOWN = UNCONSCIOUS | DEAD;

/** Follows a hit as well as its riders. */
export interface HitObserver extends ActionObserver {
  /** Before the hit is dealt. */
  struck(target: Fighter, swing: ReadySwing, strike: Strike): void;
}

/** The AC that a strike must reach. An automatic hit asks for none. */
export function defence(rules: CombatRules, target: Fighter, { hit, weapon }: Strike, flatFooted: boolean): number {
  return hit.attackRoll ? armorClass(rules, target, weapon, flatFooted) : 0;
}

/** What a turn of so many swings is paid for as. It is paid for afterwards, so one who faints has still made them. */
export function actionTypeFor(swings: number): ActionType | undefined {
  if (swings === 0) return undefined;
  return swings > 1 ? 'full' : 'standard';
}

/** `bonus` includes the attacker's modifier. An automatic hit ignores the roll. */
export function toHit(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  natural: number,
  bonus: number,
  ac: number,
  flatFooted: boolean,
  chance: Chance,
): Outcome {
  if (!strike.hit.attackRoll) return HIT;
  if (!hits(natural, bonus, ac)) return MISS;
  return aim(rules, target, strike, natural, bonus, ac, flatFooted, chance);
}

/** What energy that is not aimed at wounds can take. */
export function vigorLeft(rules: CombatRules, { pools, body }: Fighter): number {
  return pools.temp + (rules.values(pools, body).vigor ?? Infinity);
}

/**
 * Negative energy is held back from one whom it would heal, and goes to wounds once there is no vigor for it to take.
 * False if it is to be dealt as any other damage.
 */
function drains(
  rules: CombatRules,
  target: Fighter,
  drain: ActionPart,
  how: Delivery,
  chance: Chance,
  observer?: HitObserver,
): boolean {
  if (whatEnergyDoes(target.body.creature, 'negative') === 'heals') return true;
  if (!drain.countsDice(rules, { atWounds: true }) || vigorLeft(rules, target) > 0) return false;
  deliverParts(rules, [drain], [target], { atWounds: true, turnOf: how.turnOf, source: how.source }, chance, observer);
  return true;
}

/** A hit from its damage to its last rider. */
export function deal(
  rules: CombatRules,
  target: Fighter,
  swing: ReadySwing,
  strike: Strike,
  outcome: Outcome,
  how: Delivery,
  chance: Chance,
  observer?: HitObserver,
): void {
  if (!swing.drain || !drains(rules, target, swing.drain, how, chance, observer)) {
    land(rules, target, strike, outcome, swing.damageBonus, chance);
    observer?.struck(target, swing, strike);
    rules.hit(target.pools, target.body, strike.hit);
  }
  if (swing.riders.length > 0) deliverParts(rules, swing.riders, [target], how, chance, observer);
}

/** One swing from its d20 to its last rider, with any precision dice. */
export function makeSwing(
  rules: CombatRules,
  target: Fighter,
  swing: ReadySwing,
  flatFooted: boolean,
  how: Delivery,
  chance: Chance,
): void {
  const { strike, bonus } = swing;
  const ac = defence(rules, target, strike, flatFooted);
  const outcome = toHit(rules, target, strike, chance.total('attack', D20), bonus, ac, flatFooted, chance);
  if (outcome !== MISS) deal(rules, target, swing, strike, outcome, how, chance);
}
