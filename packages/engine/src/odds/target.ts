import { EnumeratedChance } from '../chance/enumerated.ts';
import { D20 } from '../dice/index.ts';
import type { ReadySwing } from '../fight/swings.ts';
import { defence, toHit } from '../fight/turn.ts';
import type { Job } from '../input/job.ts';
import type { Strike } from '../rules/attack/strike.ts';
import { land } from '../rules/attack/swing.ts';
import { isOffGuard, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { Hit } from '../rules/common/hit.ts';
import type { Conditions } from '../rules/conditions.ts';
import { afford, EXACT_BUDGET, RULE_STEPS } from './budget.ts';
import { NEGLIGIBLE, type Event, type Moves, type State, type StateDistribution, type States } from './states.ts';

/** All the rolls of a swing that do the same to the target, and their chance. */
interface Transition {
  readonly moves: Moves;
  readonly event: Event;
  readonly chance: number;
}

interface Results {
  readonly miss: number;
  readonly transitions: readonly Transition[];
}

/** What attacks do to one creature, worked out by running the rules on every roll. */
export class Target {
  readonly #states: States;
  /** Conditions in which it is attacked no more. */
  readonly #spared: Conditions;
  readonly #chance = new EnumeratedChance();
  /** What each swing does to each stance, for a target on its guard and for one that is flat-footed. */
  readonly #known = { ready: new Map<ReadySwing, Results[]>(), flatFooted: new Map<ReadySwing, Results[]>() };
  readonly #damage = new Map<Strike, Map<string, Transition[]>>();

  constructor(states: States, spared: Conditions) {
    this.#states = states;
    this.#spared = spared;
  }

  *suffer(distribution: StateDistribution, swings: readonly ReadySwing[], flatFooted = false): Job<StateDistribution> {
    const states = this.#states;
    const { budget } = states;
    const known = flatFooted ? this.#known.flatFooted : this.#known.ready;
    for (const swing of swings) {
      const results = known.get(swing) ?? [];
      known.set(swing, results);
      const stances = states.stancesIn(distribution);
      if (budget.spend(distribution.states.length * stances.length)) yield budget.progress;
      for (const stance of stances) {
        const state = states.load(distribution, stance);
        const { miss, transitions } = (results[stance] ??= this.#results(state, stance, swing, flatFooted));
        states.keep(miss);
        for (const { chance, moves, event } of transitions) {
          if (budget.spend(states.loaded + 8)) yield budget.progress;
          states.move(chance, moves, event);
        }
      }
      distribution = states.gather();
    }
    return distribution;
  }

  #results(state: State, stance: number, swing: ReadySwing, flatFooted: boolean): Results {
    if (state.conditions & this.#spared) return { miss: 1, transitions: [] };
    const { rules } = this.#states;
    const { bonus } = swing;
    const strike = isOffGuard(state.conditions, flatFooted) ? swing.strike : swing.imprecise;
    const ac = defence(rules, state, strike, flatFooted);
    const outcomes = new Map<Outcome, number>();
    this.#chance.each(
      () => toHit(rules, state, strike, this.#chance.total('attack', D20), bonus, ac, flatFooted, this.#chance),
      (outcome, chance) => outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance),
    );
    const transitions = [...outcomes].flatMap(([outcome, share]) =>
      outcome === MISS
        ? []
        : this.#transitions(state, stance, { ...swing, strike }, flatFooted, outcome).map((it) => ({
            ...it,
            chance: share * it.chance,
          })),
    );
    this.#states.budget.steps += RULE_STEPS * (100 + transitions.length);
    return { miss: outcomes.get(MISS) ?? 0, transitions: merged(transitions) };
  }

  #transitions(
    state: State,
    stance: number,
    { strike, damageBonus }: ReadySwing,
    flatFooted: boolean,
    outcome: Outcome,
  ): Transition[] {
    const states = this.#states;
    const { rules } = states;
    const known = this.#damage.get(strike) ?? new Map<string, Transition[]>();
    const key = `${stance} ${damageBonus} ${flatFooted} ${outcome}`;
    if (known.has(key)) return known.get(key)!;

    const totals = strike.rolls.reduce((ways, { multiplied }) => ways * (multiplied.max - multiplied.min + 1), 1);
    afford(totals, EXACT_BUDGET.totals);
    states.budget.steps += 5 * RULE_STEPS * totals;
    const transitions: Transition[] = [];
    this.#chance.each(
      () => land(rules, state, strike, outcome, damageBonus, this.#chance),
      (_, chance) => {
        const hit = Object.assign(new Hit(), strike.hit, { parts: strike.hit.parts.map((part) => ({ ...part })) });
        const moves = states.moves(rules.hints?.signature?.(state.pools, state.body, hit) ?? JSON.stringify(hit));
        transitions.push({ moves, event: (pools, body) => rules.hit(pools, body, hit), chance });
      },
    );
    this.#damage.set(strike, known.set(key, merged(transitions)));
    return known.get(key)!;
  }
}

function merged(transitions: readonly Transition[]): Transition[] {
  const byMoves = new Map<Moves, Transition>();
  for (const { moves, event, chance } of transitions)
    byMoves.set(moves, { moves, event, chance: chance + (byMoves.get(moves)?.chance ?? 0) });
  return [...byMoves.values()].filter(({ chance }) => chance > NEGLIGIBLE);
}
