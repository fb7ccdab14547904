import { EnumeratedChance } from '../chance/enumerated.ts';
import type { Entrant } from '../fight/entrant.ts';
import { FIGHT_LIMITS } from '../fight/limits.ts';
import { swingsOfTurn, type ReadySwing } from '../fight/swings.ts';
import { actionTypeFor, DOWN } from '../fight/turn.ts';
import { DEAD } from '../rules/conditions.ts';
import type { CombatRules } from '../rules/rule-set.ts';
import type { Budget } from './budget.ts';
import { numberOf } from './numbering.ts';
import { States, type StateDistribution } from './states.ts';
import { Target } from './target.ts';

/** One side of an exact duel. */
export class Duellist {
  readonly states: States;
  readonly target: Target;
  readonly start: number;
  wins = 0;
  dead = 0;
  readonly #entrant: Entrant;
  readonly #chance = new EnumeratedChance();
  /** Stances with the same form make the same attacks. */
  readonly #forms: string[] = [];
  readonly #formOf: number[] = [];
  readonly #swings: ReadySwing[][] = [];
  readonly #paid: StateDistribution[] = [];

  constructor(rules: CombatRules, entrant: Entrant, budget: Budget) {
    this.#entrant = entrant;
    this.states = new States(rules, entrant, FIGHT_LIMITS.rounds, true, budget);
    this.target = new Target(this.states, DOWN);
    this.start = this.states.find(rules.copy(entrant.pools));
  }

  #swingsFrom(state: number): ReadySwing[] {
    const { rules, all } = this.states;
    return swingsOfTurn(rules, all[state]!, this.#entrant.swings);
  }

  #form(state: number): number {
    return (this.#formOf[this.states.stanceOf[state]!] ??= numberOf(
      this.#forms,
      this.#swingsFrom(state)
        .map(({ bonus, damageBonus }) => `${bonus} ${damageBonus}`)
        .join(),
    ));
  }

  /** For each form in a distribution, the attacks that it makes and the states that its turn leaves it in. */
  turns({ states, chances }: StateDistribution): [ReadySwing[], StateDistribution][] {
    const turns: [ReadySwing[], StateDistribution][] = [];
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
    const { rules, all } = this.states;
    const { body } = this.#entrant;
    const action = actionTypeFor(swings);
    const after: StateDistribution = { states: [], chances: [] };
    this.#chance.each(
      () => {
        const pools = rules.copy(all[state]!.pools);
        if (action) rules.act(pools, body, action, this.#chance);
        return pools;
      },
      (pools, chance) => {
        after.states.push(this.states.find(pools));
        after.chances.push(chance);
      },
    );
    return after;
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
