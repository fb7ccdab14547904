import type { Chance } from '../chance/chance.ts';
import { seededChance } from '../chance/seeded.ts';
import { D20, rollDie, seededRandom, type Random } from '../dice/index.ts';
import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { payForTurn, swingsAllowed, toHit } from '../fight/turn.ts';
import { land } from '../rules/attack/swing.ts';
import { MISS } from '../rules/attack/to-hit.ts';
import { initiativeScore } from '../rules/initiative.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import { Combatant, type Side } from './combatant.ts';
import type { Scribe } from './scribe.ts';
import type { Targeting } from './targeting.ts';

export interface Tactics {
  readonly targeting: Targeting;
  /** Nobody starts flat-footed. */
  readonly ready: boolean;
}

/** Too small to outweigh any other difference in initiative. */
const COIN = 2 ** -44;

/** Fights one encounter again and again. */
export class Encounter {
  readonly sides: Side[] = [];
  readonly combatants: readonly Combatant[];
  /** Of the last fight, if it was no draw. */
  winner: Side | undefined;
  /** Swings and turns so far, as a measure of time spent. */
  work = 0;
  readonly #rules: CombatRules;
  readonly #tactics: Tactics;
  readonly #order: Combatant[];
  #random: Random = seededRandom(0);
  #chance: Chance = seededChance(0);
  #scribe: Scribe | undefined;
  #standing = 0;
  #sidesStanding = 0;

  constructor(rules: CombatRules, entrants: readonly Entrant[], tactics: Tactics) {
    this.#rules = rules;
    this.#tactics = tactics;
    this.combatants = entrants.map((entrant) => {
      let side = this.sides.find(({ name }) => name === entrant.side);
      if (!side) this.sides.push((side = { name: entrant.side, members: [], standing: 0, foe: undefined }));
      const combatant = new Combatant(rules, entrant, side);
      side.members.push(combatant);
      return combatant;
    });
    this.#order = [...this.combatants];
  }

  /** The fights that follow depend on the seed alone, whether or not a scribe writes them down. */
  seed(seed: number | string, scribe?: Scribe): void {
    this.#random = seededRandom(`choices ${seed}`);
    this.#chance = seededChance(seed);
    this.#scribe = scribe;
  }

  /** Runs one fight and returns its length in rounds. The combatants stay as it left them. */
  fight(): number {
    const order = this.#order;
    this.#begin();
    let round = 0;
    while (this.#sidesStanding > 1 && round < FIGHT_LIMITS.rounds) {
      round++;
      this.work += order.length;
      for (let at = 0; at < order.length && this.#sidesStanding > 1; at++) this.#takeTurn(order[at]!);
      if (this.#sidesStanding > 1) this.#endRound();
    }
    this.winner = this.#sidesStanding === 1 ? this.sides.find(({ standing }) => standing > 0) : undefined;
    return round;
  }

  #begin(): void {
    const order = this.#order;
    this.work += order.length;
    for (let count = 0; count < order.length; count++) {
      const combatant = this.combatants[count]!;
      combatant.enter(!this.#tactics.ready);
      combatant.side.foe = undefined;
      this.#review(combatant);
      const { init } = combatant.body.creature;
      combatant.initiative = this.#chance.total('initiative', D20) + init;
      const score = initiativeScore(combatant.initiative, init) + this.#random.next() * COIN;
      combatant.initiativeScore = score;
      let at = count;
      for (; at > 0 && order[at - 1]!.initiativeScore < score; at--) order[at] = order[at - 1]!;
      order[at] = combatant;
    }
    this.#scribe?.initiative(order);
  }

  #endRound(): void {
    this.#scribe?.pass(1);
    for (const combatant of this.#order) {
      if (combatant.isStill) continue;
      this.#rules.pass(combatant.pools, combatant.body, 1);
      this.#review(combatant);
    }
  }

  /** Call it whenever the combatant's pools may have changed. */
  #review(combatant: Combatant): void {
    combatant.review();
    if (combatant.shouldBeOut === combatant.out) return;
    const { side } = combatant;
    combatant.out = !combatant.out;
    const change = combatant.out ? -1 : 1;
    if (side.standing === 0 || side.standing + change === 0) this.#sidesStanding += change;
    side.standing += change;
    this.#standing += change;
  }

  #takeTurn(attacker: Combatant): void {
    const rules = this.#rules;
    const chance = this.#chance;
    const { side, entrant } = attacker;
    const { swings } = entrant;
    const { targeting } = this.#tactics;
    attacker.beginTurn();
    if (attacker.out) return;
    this.#scribe?.turn(attacker);
    const allowed = swingsAllowed(attacker.stance.conditions, swings);
    if (allowed === 0) return;
    this.work += allowed;
    let foe = targeting === 'random' ? attacker.foe : targeting === 'focus' ? side.foe : undefined;
    for (let at = 0; at < allowed && this.#sidesStanding > 1; at++) {
      const swing = swings[at]!;
      const { strike } = swing;
      attacker.makeReady(swing);
      if (!foe || foe.out) foe = attacker.foe = side.foe = this.#chooseFoe(side);
      const natural = rollDie(20, this.#random);
      const bonus = swing.bonus + attacker.attackModifier;
      const outcome = toHit(rules, foe, strike, natural, bonus, foe.armorClass(swing), foe.flatFooted, chance);
      if (outcome === MISS) continue;
      land(rules, foe, strike, outcome, attacker.damageModifier, chance);
      this.#scribe?.hit(attacker, foe, strike);
      rules.hit(foe.pools, foe.body, strike.hit);
      this.#review(foe);
    }
    if (attacker.isStill) return;
    if (this.#scribe) this.#scribe.pay(attacker, allowed, chance);
    else payForTurn(rules, attacker, allowed, chance);
    this.#review(attacker);
  }

  #chooseFoe(side: Side): Combatant {
    const weakest = this.#tactics.targeting === 'weakest';
    let skip = weakest ? 0 : rollDie(this.#standing - side.standing, this.#random);
    let chosen: Combatant | undefined;
    let fewest = Infinity;
    // In order of initiative, so that no place in the roster draws the attacks on equals.
    for (const foe of this.#order) {
      if (foe.side === side || foe.out) continue;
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
