import type { Chance } from '../chance/chance.ts';
import { rollDie, type Random } from '../dice/index.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { DOWN, makeSwing, payForTurn, rollInitiative, swingsAllowed, type Entrant, type Swing } from '../fight/turn.ts';
import { attackModifier, damageModifier, type Fighter } from '../rules/attack/swing.ts';
import type { Conditions } from '../rules/conditions.ts';
import type { CombatRules, PoolValues } from '../rules/rule-set.ts';
import type { Targeting } from './targeting.ts';

export interface Side {
  readonly side: string;
  standing: number;
  /** Whom one of its members last chose. */
  foe: Combatant | undefined;
  wins: number;
}

export interface Combatant extends Fighter {
  readonly entrant: Entrant;
  readonly swings: readonly Swing[];
  readonly side: Side;
  conditions: Conditions;
  flatFooted: boolean;
  initiative: number;
  foe: Combatant | undefined;
}

export interface Tactics {
  readonly targeting: Targeting;
  /** Nobody starts flat-footed. */
  readonly ready: boolean;
}

/** Fights one encounter again and again. */
export class Encounter {
  readonly sides: Side[] = [];
  readonly combatants: readonly Combatant[];
  /** Swings and turns so far, as a measure of time spent. */
  work = 0;
  readonly #rules: CombatRules;
  readonly #tactics: Tactics;
  readonly #random: Random;
  readonly #chance: Chance;
  readonly #order: Combatant[];
  #standing = 0;
  #sidesStanding = 0;

  constructor(rules: CombatRules, entrants: readonly Entrant[], tactics: Tactics, random: Random, chance: Chance) {
    this.#rules = rules;
    this.#tactics = tactics;
    this.#random = random;
    this.#chance = chance;
    this.combatants = entrants.map((entrant) => {
      const { body, pools, swings } = entrant;
      let side = this.sides.find((it) => it.side === entrant.side);
      if (!side) this.sides.push((side = { side: entrant.side, standing: 0, foe: undefined, wins: 0 }));
      return {
        body,
        pools,
        entrant,
        swings,
        side,
        conditions: DOWN,
        flatFooted: true,
        initiative: 0.5,
        foe: undefined,
      };
    });
    this.#order = [...this.combatants];
  }

  /** Runs one fight, credits its winner and returns its length in rounds. The combatants stay as it left them. */
  fight(): number {
    const rules = this.#rules;
    const order = this.#order;
    this.#begin();
    let round = 0;
    while (this.#sidesStanding > 1 && round < FIGHT_LIMITS.rounds) {
      round++;
      this.work += order.length;
      for (let at = 0; at < order.length && this.#sidesStanding > 1; at++) this.#takeTurn(order[at]!);
      if (this.#sidesStanding < 2) break;
      for (const combatant of order) {
        rules.pass(combatant.pools, combatant.body, 1);
        this.#update(combatant);
      }
    }
    if (this.#sidesStanding === 1) for (const side of this.sides) if (side.standing > 0) side.wins++;
    return round;
  }

  #begin(): void {
    const order = this.#order;
    this.work += order.length;
    for (let count = 0; count < order.length; count++) {
      const combatant = this.combatants[count]!;
      combatant.pools = this.#rules.copy(combatant.entrant.pools);
      combatant.flatFooted = !this.#tactics.ready;
      combatant.foe = combatant.side.foe = undefined;
      this.#update(combatant);
      // The coin is too small to outweigh any other difference.
      const initiative = rollInitiative(combatant, this.#chance) + this.#random.next() * 2 ** -44;
      combatant.initiative = initiative;
      let at = count;
      for (; at > 0 && order[at - 1]!.initiative < initiative; at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
  }

  /** Call it whenever the combatant's pools may have changed. */
  #update(combatant: Combatant): void {
    const conditions = this.#rules.conditions(combatant.pools, combatant.body);
    const change = (conditions & DOWN ? 0 : 1) - (combatant.conditions & DOWN ? 0 : 1);
    combatant.conditions = conditions;
    if (change === 0) return;
    const before = combatant.side.standing;
    combatant.side.standing += change;
    this.#standing += change;
    if (before === 0 || before + change === 0) this.#sidesStanding += change;
  }

  #takeTurn(attacker: Combatant): void {
    const rules = this.#rules;
    const { swings, side } = attacker;
    const { targeting } = this.#tactics;
    attacker.flatFooted = false;
    const allowed = swingsAllowed(attacker.conditions, swings);
    if (allowed === 0) return;
    this.work += allowed;
    let foe = targeting === 'random' ? attacker.foe : targeting === 'focus' ? side.foe : undefined;
    let ranged: boolean | undefined;
    let modifier = 0;
    let damageBonus = 0;
    for (let at = 0; at < allowed && this.#sidesStanding > 1; at++) {
      const { strike, bonus } = swings[at]!;
      if (strike.weapon.ranged !== ranged) {
        ranged = strike.weapon.ranged;
        modifier = attackModifier(rules, attacker, ranged);
        damageBonus = damageModifier(rules, attacker, ranged);
      }
      if (!foe || foe.conditions & DOWN) foe = attacker.foe = side.foe = this.#chooseFoe(side);
      if (makeSwing(rules, foe, strike, bonus + modifier, damageBonus, foe.flatFooted, this.#chance)) this.#update(foe);
    }
    payForTurn(rules, attacker, allowed, this.#chance);
    this.#update(attacker);
  }

  #chooseFoe(side: Side): Combatant {
    const weakest = this.#tactics.targeting === 'weakest';
    let skip = weakest ? 0 : rollDie(this.#standing - side.standing, this.#random);
    let chosen: Combatant | undefined;
    let fewest = Infinity;
    // In order of initiative, so that no place in the roster draws the attacks on equals.
    for (const foe of this.#order) {
      if (foe.side === side || foe.conditions & DOWN) continue;
      if (--skip === 0) return foe;
      if (!weakest) continue;
      let points = 0;
      for (const pool of this.#rules.drained) points += (foe.pools as PoolValues)[pool]!;
      if (points < fewest) [chosen, fewest] = [foe, points];
    }
    return chosen!;
  }
}
