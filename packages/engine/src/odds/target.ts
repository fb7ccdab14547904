import { EnumeratedChance } from '../chance/enumerated.ts';
import { D20 } from '../dice/index.ts';
import type { Swing } from '../fight/swings.ts';
import { defence, toHit } from '../fight/turn.ts';
import type { Job } from '../input/job.ts';
import type { Strike } from '../rules/attack/strike.ts';
import { land } from '../rules/attack/swing.ts';
import { isOffGuard, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import { Hit } from '../rules/common/hit.ts';
import type { Conditions } from '../rules/conditions.ts';
import { afford, EXACT_BUDGET, RULE_STEPS } from './budget.ts';
import { NEGLIGIBLE, type Event, type Moves, type Spread, type State, type States } from './states.ts';

/** One swing, with the attacker's modifiers counted in. It remembers what it does to each stance of one target. */
export interface Blow {
  readonly strike: Strike;
  /** For a target that is on its guard. */
  readonly imprecise: Strike;
  readonly bonus: number;
  readonly damageBonus: number;
  readonly flatFooted: boolean;
  readonly results: Results[];
}

/** All the rolls that do the same to the target. */
interface Landing {
  readonly moves: Moves;
  readonly event: Event;
  readonly chance: number;
}

interface Results {
  readonly miss: number;
  readonly landings: readonly Landing[];
}

export function blow({ strike, imprecise, bonus, damageBonus }: Swing, flatFooted = false): Blow {
  return { strike, imprecise, bonus, damageBonus, flatFooted, results: [] };
}

/** What attacks do to one creature, worked out by running the rules on every roll. */
export class Target {
  readonly #states: States;
  /** Conditions in which it is attacked no more. */
  readonly #spared: Conditions;
  readonly #chance = new EnumeratedChance();
  readonly #damage = new Map<Strike, Map<string, Landing[]>>();

  constructor(states: States, spared: Conditions) {
    this.#states = states;
    this.#spared = spared;
  }

  *suffer(spread: Spread, blows: readonly Blow[]): Job<Spread> {
    const states = this.#states;
    const { budget } = states;
    for (const blow of blows) {
      const stances = states.stancesIn(spread);
      if (budget.spend(spread.states.length * stances.length)) yield budget.progress;
      for (const stance of stances) {
        const state = states.load(spread, stance);
        const { miss, landings } = (blow.results[stance] ??= this.#results(state, stance, blow));
        states.keep(miss);
        for (const { chance, moves, event } of landings) {
          if (budget.spend(states.loaded + 8)) yield budget.progress;
          states.move(chance, moves, event);
        }
      }
      spread = states.gather();
    }
    return spread;
  }

  #results(state: State, stance: number, blow: Blow): Results {
    if (state.conditions & this.#spared) return { miss: 1, landings: [] };
    const { rules } = this.#states;
    const { bonus, flatFooted } = blow;
    const strike = isOffGuard(state.conditions, flatFooted) ? blow.strike : blow.imprecise;
    const ac = defence(rules, state, strike, flatFooted);
    const outcomes = new Map<Outcome, number>();
    this.#chance.each(
      () => toHit(rules, state, strike, this.#chance.total('attack', D20), bonus, ac, flatFooted, this.#chance),
      (outcome, chance) => outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance),
    );
    const landings = [...outcomes].flatMap(([outcome, share]) =>
      outcome === MISS
        ? []
        : this.#landings(state, stance, { ...blow, strike }, outcome).map((it) => ({
            ...it,
            chance: share * it.chance,
          })),
    );
    this.#states.budget.steps += RULE_STEPS * (100 + landings.length);
    return { miss: outcomes.get(MISS) ?? 0, landings: merged(landings) };
  }

  #landings(state: State, stance: number, { strike, damageBonus, flatFooted }: Blow, outcome: Outcome): Landing[] {
    const states = this.#states;
    const { rules } = states;
    const known = this.#damage.get(strike) ?? new Map<string, Landing[]>();
    const key = `${stance} ${damageBonus} ${flatFooted} ${outcome}`;
    if (known.has(key)) return known.get(key)!;

    const totals = strike.rolls.reduce((ways, { multiplied }) => ways * (multiplied.max - multiplied.min + 1), 1);
    afford(totals, EXACT_BUDGET.totals);
    states.budget.steps += 5 * RULE_STEPS * totals;
    const landings: Landing[] = [];
    this.#chance.each(
      () => land(rules, state, strike, outcome, damageBonus, this.#chance),
      (_, chance) => {
        const hit = Object.assign(new Hit(), strike.hit, { parts: strike.hit.parts.map((part) => ({ ...part })) });
        const moves = states.moves(rules.hints?.signature?.(state.pools, state.body, hit) ?? JSON.stringify(hit));
        landings.push({ moves, event: (pools, body) => rules.hit(pools, body, hit), chance });
      },
    );
    this.#damage.set(strike, known.set(key, merged(landings)));
    return known.get(key)!;
  }
}

function merged(landings: readonly Landing[]): Landing[] {
  const byMoves = new Map<Moves, Landing>();
  for (const { moves, event, chance } of landings)
    byMoves.set(moves, { moves, event, chance: chance + (byMoves.get(moves)?.chance ?? 0) });
  return [...byMoves.values()].filter(({ chance }) => chance > NEGLIGIBLE);
}
