import { EnumeratedChance } from '../chance/enumerated.ts';
import type { Job } from '../input/job.ts';
import type { Context } from '../rules/action/context.ts';
import type { ActionPart } from '../rules/action/part.ts';
import { apply, formOf, land, rollToHit } from '../rules/action/pipeline.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { HIT, MISS, type Outcome } from '../rules/attack/to-hit.ts';
import type { Conditions } from '../rules/conditions.ts';
import type { Fighter } from '../rules/rule-set.ts';
import { afford, EXACT_BUDGET, RULE_STEPS } from './budget.ts';
import { NEGLIGIBLE, type Moves, type State, type StateDistribution, type States, type Transition } from './states.ts';

interface Results {
  readonly miss: number;
  readonly transitions: readonly Transition[];
}

/** Two blows with one signature do the same to any creature in this one's stance. */
function signatureOf({ strike, atWounds, amount }: ActionPart, { pools, body }: Fighter): string {
  if (!strike) return `energy ${atWounds} ${amount}`;
  return body.rules.hints?.signature?.(pools, body, strike.hit) ?? JSON.stringify(strike.hit);
}

/** What attacks do to one creature, worked out by aiming and landing them with every roll. */
export class Attacks {
  readonly #states: States;
  /** Conditions in which it is attacked no more. */
  readonly #spared: Conditions;
  readonly #context: Context & { readonly chance: EnumeratedChance };
  /** What each swing does to each stance, for a target on its guard and for one that is flat-footed. */
  readonly #known = { ready: new Map<Swing, Results[]>(), flatFooted: new Map<Swing, Results[]>() };
  readonly #damage = new Map<ActionPart, Map<string, Transition[]>>();

  constructor(states: States, spared: Conditions, precision?: boolean, user?: Fighter) {
    this.#states = states;
    this.#spared = spared;
    this.#context = { chance: new EnumeratedChance(), precision, user };
  }

  *suffer(distribution: StateDistribution, swings: readonly Swing[], flatFooted = false): Job<StateDistribution> {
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
        for (let at = 0; (at = states.moveSome(transitions, at)) < transitions.length;) yield budget.progress;
      }
      distribution = states.gather();
    }
    return distribution;
  }

  #results({ body, pools, conditions }: State, stance: number, swing: Swing, flatFooted: boolean): Results {
    if (conditions & this.#spared) return { miss: 1, transitions: [] };
    const context = this.#context;
    const target = { body, pools, flatFooted };
    const form = formOf(swing.action, target, context);
    const outcomes = new Map<Outcome, number>();
    context.chance.each(
      () => rollToHit(swing, form, target, context),
      (rolled, chance) => {
        const outcome = rolled < HIT ? MISS : rolled;
        outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + chance);
      },
    );
    const merged = new Map<Moves, Transition>();
    for (const [outcome, share] of outcomes) {
      if (outcome === MISS) continue;
      for (const { moves, event, chance } of this.#blows(form.parts[0]!, target, stance, outcome, swing.damageBonus))
        merged.set(moves, { moves, event, chance: share * chance + (merged.get(moves)?.chance ?? 0) });
    }
    this.#states.budget.steps += RULE_STEPS * (100 + merged.size);
    const transitions = [...merged.values()].filter(({ chance }) => chance > NEGLIGIBLE);
    return { miss: outcomes.get(MISS) ?? 0, transitions };
  }

  #blows(part: ActionPart, target: Fighter, stance: number, outcome: Outcome, damageBonus: number): Transition[] {
    const states = this.#states;
    const context = this.#context;
    const known = this.#damage.get(part) ?? new Map<string, Transition[]>();
    const key = `${stance} ${damageBonus} ${target.flatFooted} ${outcome}`;
    if (known.has(key)) return known.get(key)!;

    const dice = part.strike?.rolls.map(({ multiplied }) => multiplied) ?? [part.dice!];
    const totals = dice.reduce((ways, { min, max }) => ways * (max - min + 1), 1);
    afford(totals, EXACT_BUDGET.totals);
    states.budget.steps += 5 * RULE_STEPS * totals;
    const blows = new Map<Moves, Transition>();
    context.chance.each(
      () => land(part, target, outcome, damageBonus, context),
      (_, chance) => {
        const moves = states.moves(signatureOf(part, target));
        if (!blows.has(moves)) {
          const rolled = part.frozen();
          blows.set(moves, { moves, event: (fighter) => apply(rolled, fighter, false, context), chance: 0 });
        }
        blows.get(moves)!.chance += chance;
      },
    );
    this.#damage.set(part, known.set(key, [...blows.values()]));
    return known.get(key)!;
  }
}
