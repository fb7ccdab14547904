import { actionTypeFor } from '../rules/action/use.ts';
import { stanceOf } from '../rules/attack/stance.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { DEAD, DOWN } from '../rules/conditions.ts';
import { fighterOf, type Fighter } from '../rules/rule-set.ts';
import { FIGHT_LIMITS } from '../simulation/limits.ts';
import { Attacks } from './attacks.ts';
import type { Budget } from './budget.ts';
import { numberOf } from './numbering.ts';
import { States, type StateDistribution } from './states.ts';

/** One side of an exact duel. */
export class DuelSide {
  readonly states: States;
  /** Those made on it. */
  readonly attacks: Attacks;
  readonly start: number;
  wins = 0;
  dead = 0;
  /** Stances with the same form make the same attacks. */
  readonly #forms: string[] = [];
  readonly #formOf: number[] = [];
  readonly #swings: (readonly Swing[])[] = [];
  readonly #paid: StateDistribution[] = [];

  constructor(fighter: Fighter, foe: Fighter, budget: Budget) {
    this.states = new States(fighter, FIGHT_LIMITS.rounds, true, budget);
    this.attacks = new Attacks(this.states, DOWN, undefined, foe);
    this.start = this.states.find(fighterOf(fighter.body, fighter.pools).pools);
  }

  #swingsFrom(state: number): readonly Swing[] {
    const fighter = this.states.all[state]!;
    return stanceOf(fighter).swings(fighter);
  }

  #form(state: number): number {
    return (this.#formOf[this.states.stanceOf[state]!] ??= numberOf(
      this.#forms,
      this.#swingsFrom(state)
        .map(({ modifier, damageBonus }) => `${modifier} ${damageBonus}`)
        .join(),
    ));
  }

  /** For each form in a distribution, the attacks that it makes and the states that its turn leaves it in. */
  turns({ states, chances }: StateDistribution): [readonly Swing[], StateDistribution][] {
    const turns: [readonly Swing[], StateDistribution][] = [];
    const seen: number[] = [];
    for (let first = 0; first < states.length; first++) {
      const form = this.#form(states[first]!);
      if (numberOf(seen, form) < turns.length) continue;
      const swings = (this.#swings[form] ??= this.#swingsFrom(states[first]!));
      for (let at = first; at < states.length; at++) {
        const state = states[at]!;
        if (this.#form(state) === form)
          this.states.addAll((this.#paid[state] ??= this.#pay(state, swings.length)), chances[at]!);
      }
      turns.push([swings, this.states.gather()]);
    }
    return turns;
  }

  #pay(state: number, swings: number): StateDistribution {
    const action = actionTypeFor(swings);
    return this.states.branch(
      state,
      ({ pools, body }, chance) => action && body.rules.act(pools, body, action, chance),
    );
  }

  weigh({ states, chances }: StateDistribution): { standing: number; down: number; dead: number } {
    const weights = { standing: 0, down: 0, dead: 0 };
    for (let at = 0; at < states.length; at++) {
      const { conditions } = this.states.all[states[at]!]!;
      if (conditions & DOWN) weights.down += chances[at]!;
      else weights.standing += chances[at]!;
      if (conditions & DEAD) weights.dead += chances[at]!;
    }
    return weights;
  }

  /** The states in which it fights on, if their chance is above `least`. */
  standing({ states, chances }: StateDistribution, least: number): StateDistribution {
    const left: StateDistribution = { states: [], chances: [] };
    for (let at = 0; at < states.length; at++) {
      if (chances[at]! <= least || this.states.all[states[at]!]!.conditions & DOWN) continue;
      left.states.push(states[at]!);
      left.chances.push(chances[at]!);
    }
    return left;
  }
}
