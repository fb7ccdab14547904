import type { Chance } from '../chance/chance.ts';
import { rollDie, type Random } from '../dice/index.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import {
  deal,
  defence,
  DOWN,
  guardOf,
  toHit,
  payForTurn,
  rollInitiative,
  swingsAllowed,
  type Entrant,
  type Swing,
} from '../fight/turn.ts';
import type { Strike } from '../rules/attack/strike.ts';
import { attackModifier, damageModifier, type Fighter } from '../rules/attack/swing.ts';
import { MISS } from '../rules/attack/to-hit.ts';
import { DEAD, type Conditions } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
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
  readonly restless: boolean;
  /** Its whole guard, in which the conditions are the low bits. */
  conditions: Conditions;
  flatFooted: boolean;
  initiative: number;
  foe: Combatant | undefined;
  /** The kind of swing that `ac` is against, and that the modifiers are for. Both lapse when its guard changes. */
  met: number;
  ac: number;
  made: number;
  modifier: number;
  damageBonus: number;
}

export interface Tactics {
  readonly targeting: Targeting;
  /** Nobody starts flat-footed. */
  readonly ready: boolean;
}

/** Neither its turns nor time can change its pools. */
function isStill({ conditions, restless }: Combatant): boolean {
  return conditions === 0 ? !restless : (conditions & DEAD) !== 0;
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
        restless: rules.hints?.restless?.(body) ?? true,
        conditions: DOWN,
        flatFooted: true,
        initiative: 0.5,
        foe: undefined,
        met: -1,
        ac: 0,
        made: -1,
        modifier: 0,
        damageBonus: 0,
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
        if (isStill(combatant)) continue;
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
    const conditions = guardOf(this.#rules, combatant.pools, combatant.body);
    if (conditions !== combatant.conditions) this.#change(combatant, conditions);
  }

  #change(combatant: Combatant, conditions: Conditions): void {
    combatant.met = combatant.made = -1;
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
    for (let at = 0; at < allowed && this.#sidesStanding > 1; at++) {
      const { strike, bonus, kind } = swings[at]!;
      if (attacker.made !== kind) this.#prepare(attacker, strike, kind);
      if (!foe || foe.conditions & DOWN) foe = attacker.foe = side.foe = this.#chooseFoe(side);
      const { flatFooted } = foe;
      const met = flatFooted ? kind + 8 : kind;
      if (foe.met !== met) {
        foe.met = met;
        foe.ac = defence(rules, foe, strike, flatFooted);
      }
      const outcome = toHit(
        rules,
        foe,
        strike,
        rollDie(20, this.#random),
        bonus + attacker.modifier,
        foe.ac,
        flatFooted,
        this.#chance,
      );
      if (outcome === MISS) continue;
      deal(rules, foe, strike, outcome, attacker.damageBonus, this.#chance);
      this.#update(foe);
    }
    if (isStill(attacker)) return;
    payForTurn(rules, attacker, allowed, this.#chance);
    this.#update(attacker);
  }

  #prepare(attacker: Combatant, { weapon }: Strike, kind: number): void {
    attacker.made = kind;
    attacker.modifier = attackModifier(this.#rules, attacker, weapon.ranged);
    attacker.damageBonus = damageModifier(this.#rules, attacker, weapon.ranged);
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
      const points = this.#rules.points(foe.pools);
      if (points >= fewest) continue;
      chosen = foe;
      fewest = points;
    }
    return chosen!;
  }
}
