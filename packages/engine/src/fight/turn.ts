import type { Chance } from '../chance/chance.ts';
import type { FullAttack } from '../creature/creature.ts';
import { Strike } from '../rules/attack/strike.ts';
import { aim, armorClass, land, type Fighter } from '../rules/attack/swing.ts';
import { HIT, hits, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { DEAD, forbidding, UNCONSCIOUS, type Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/** Swings of one reach get the same modifiers and meet the same AC. There is one object for each. */
export interface Reach {
  readonly attackRoll: boolean;
  readonly ranged: boolean;
  readonly touch: boolean;
}

/** One attack of a full attack. */
export interface Swing {
  readonly strike: Strike;
  readonly bonus: number;
  readonly reach: Reach;
}

/** Out of the fight, for now at least. */
export const DOWN = UNCONSCIOUS | DEAD;

const reaches = new Map<string, Reach>();

function reachOf({ hit: { attackRoll }, weapon: { ranged, touch } }: Strike): Reach {
  const reach = { attackRoll, ranged, touch };
  const key = JSON.stringify(reach);
  if (!reaches.has(key)) reaches.set(key, reach);
  return reaches.get(key)!;
}

/** The AC that a strike must reach. An automatic hit asks for none. */
export function defence(rules: CombatRules, target: Fighter, { hit, weapon }: Strike, flatFooted: boolean): number {
  return hit.attackRoll ? armorClass(rules, target, weapon, flatFooted) : 0;
}

export function swingsOf(attack: FullAttack): Swing[] {
  return attack.flatMap((weapon) => {
    const strike = new Strike(weapon);
    // Blocking costs nothing, so whoever can will.
    strike.hit.block = true;
    const reach = reachOf(strike);
    return (reach.attackRoll ? weapon.bonuses : [0]).map((bonus) => ({ strike, bonus, reach }));
  });
}

/** The damage dice of an ordinary hit. */
export function diceOf({ strike }: Swing): number {
  return strike.rolls.reduce((sum, { plain }) => sum + plain.thrown, 0);
}

/** How many of its swings a creature makes: all of them, the first alone, or none. */
export function swingsAllowed(conditions: Conditions, swings: readonly Swing[]): number {
  if (!forbidding(conditions, 'full')) return swings.length;
  return forbidding(conditions, 'standard') ? 0 : Math.min(1, swings.length);
}

/** A turn is paid for after its attacks, so a creature that faints has still made them. */
export function payForTurn(rules: CombatRules, { pools, body }: Fighter, swings: number, chance: Chance): void {
  if (swings > 0) rules.act(pools, body, swings > 1 ? 'full' : 'standard', chance);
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

/** Rolls the damage of an outcome other than a miss, and deals it. */
export function deal(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  outcome: Outcome,
  damageBonus: number,
  chance: Chance,
): void {
  land(rules, target, strike, outcome, damageBonus, chance);
  rules.hit(target.pools, target.body, strike.hit);
}
