import type { Chance } from '../chance/chance.ts';
import type { FullAttack } from '../creature/creature.ts';
import { D20 } from '../dice/index.ts';
import { Strike } from '../rules/attack/strike.ts';
import { aim, land, type Fighter } from '../rules/attack/swing.ts';
import { HIT, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { DEAD, forbidding, UNCONSCIOUS, type Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';

/** One attack of a full attack. */
export interface Swing {
  readonly strike: Strike;
  readonly bonus: number;
}

/** A creature as a fight finds it. */
export interface Entrant extends Fighter {
  readonly name: string;
  readonly side: string;
  readonly swings: readonly Swing[];
}

/** Out of the fight, for now at least. */
export const DOWN = UNCONSCIOUS | DEAD;

export function swingsOf(attack: FullAttack): Swing[] {
  return attack.flatMap((weapon) => {
    const strike = new Strike(weapon);
    // Blocking costs nothing, so whoever can will.
    strike.hit.block = true;
    return (strike.hit.attackRoll ? weapon.bonuses : [0]).map((bonus) => ({ strike, bonus }));
  });
}

/** Higher goes first. The fraction gives a tie to the better modifier; what is still tied is left to a coin. */
export function rollInitiative({ body }: Fighter, chance: Chance): number {
  const { init } = body.creature;
  return chance.total('initiative', D20) + init + init / 1024;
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

/** `bonus` includes the attacker's modifier. */
export function rollToHit(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  bonus: number,
  flatFooted: boolean,
  chance: Chance,
): Outcome {
  return strike.hit.attackRoll
    ? aim(rules, target, strike, chance.total('attack', D20), bonus, flatFooted, chance)
    : HIT;
}

/** Rolls one swing and applies it. False for a miss. */
export function makeSwing(
  rules: CombatRules,
  target: Fighter,
  strike: Strike,
  bonus: number,
  damageBonus: number,
  flatFooted: boolean,
  chance: Chance,
): boolean {
  const outcome = rollToHit(rules, target, strike, bonus, flatFooted, chance);
  if (outcome === MISS) return false;
  land(rules, target, strike, outcome, damageBonus, chance);
  rules.hit(target.pools, target.body, strike.hit);
  return true;
}
