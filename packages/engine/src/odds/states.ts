import type { Fighter } from '../rules/attack/swing.ts';
import { DEAD, type Conditions } from '../rules/conditions.ts';
import type { Body, CombatRules } from '../rules/rule-set.ts';
import { afford, EXACT_BUDGET, RULE_STEPS, type Budget } from './budget.ts';

/** Some states of one creature, and the chance of each. */
export interface Spread {
  readonly states: number[];
  readonly chances: number[];
}

export interface State extends Fighter {
  readonly conditions: Conditions;
  /** States with the same guard meet an attack alike. */
  readonly guard: number;
  readonly digits: readonly number[];
}

/** Where one event takes each state, or 0 until that is asked. */
export interface Moves {
  to: Int32Array;
}

/** Too small to add to 1. Dropping such chances spares the far tails, where most states lie. */
export const NEGLIGIBLE = 1e-16;

const NO_DIGITS: readonly number[] = [];

export function certainly(state: number): Spread {
  return { states: [state], chances: [1] };
}

/** Splits a spread by a small whole number. */
export function split({ states, chances }: Spread, kindOf: (state: number) => number): Spread[] {
  const parts: Spread[] = [];
  for (let at = 0; at < states.length; at++) {
    const part = (parts[kindOf(states[at]!)] ??= { states: [], chances: [] });
    part.states.push(states[at]!);
    part.chances.push(chances[at]!);
  }
  return parts.filter(Boolean);
}

/** Numbers things in the order that they are first seen. */
export function numberOf<T>(seen: T[], thing: T): number {
  const at = seen.indexOf(thing);
  return at < 0 ? seen.push(thing) - 1 : at;
}

/** Numbers the states that one creature reaches, from 1, and moves chance between them. */
export class States {
  readonly rules: CombatRules;
  readonly budget: Budget;
  readonly all: State[] = [];
  readonly #body: Body;
  readonly #rounds: number;
  readonly #acts: boolean;
  readonly #guards: number[] = [];
  readonly #byHash = new Map<number, number>();
  readonly #moves = new Map<string, Moves>();
  /** The spread being built: the chance of every state, and a list of those that have any. */
  readonly #sums = new Float64Array(EXACT_BUDGET.states + 1);
  readonly #reached = new Int32Array(EXACT_BUDGET.states + 1);
  #count = 0;

  constructor(rules: CombatRules, body: Body, rounds: number, acts: boolean, budget: Budget) {
    this.rules = rules;
    this.budget = budget;
    this.all.length = 1;
    this.#body = body;
    this.#rounds = rounds;
    this.#acts = acts;
  }

  /** Keeps the pools, which must not change afterwards. All the dead are one state. */
  find(pools: object, roundsLeft = this.#rounds): number {
    const { rules, all } = this;
    const body = this.#body;
    rules.forget?.(pools, body, roundsLeft, this.#acts);
    const conditions = rules.conditions(pools, body);
    const digits = conditions & DEAD ? NO_DIGITS : rules.state(pools);
    let hash = 0;
    for (let at = 0; at < digits.length; at++) hash = (Math.imul(hash, 0x2c9277b5) + digits[at]!) | 0;
    for (hash &= 0x3fffffff; ; hash++) {
      const state = this.#byHash.get(hash);
      if (state === undefined) break;
      const known = all[state]!.digits;
      let at = 0;
      while (at < digits.length && known[at] === digits[at]) at++;
      if (at === digits.length && at === known.length) return state;
    }
    afford(all.length, EXACT_BUDGET.states);
    this.#byHash.set(hash, all.length);
    const guard = numberOf(this.#guards, conditions + 2 * DEAD * rules.armorLost(pools, body));
    return all.push({ body, pools, conditions, guard, digits }) - 1;
  }

  /** The moves of the event with this name. */
  moves(name: string): Moves {
    if (!this.#moves.has(name)) this.#moves.set(name, { to: new Int32Array(0) });
    return this.#moves.get(name)!;
  }

  add(state: number, chance: number): void {
    if (this.#sums[state] === 0) this.#reached[this.#count++] = state;
    this.#sums[state]! += chance;
  }

  /** Adds a share of a spread as it is. */
  keep({ states, chances }: Spread, share: number): void {
    if (share > 0) for (let at = 0; at < states.length; at++) this.add(states[at]!, share * chances[at]!);
  }

  /** Adds a share of a spread after an event, which is run only on states that have not met it before. */
  move(
    from: Spread,
    share: number,
    moves: Moves,
    event: (pools: object, body: Body) => void,
    roundsLeft?: number,
  ): void {
    const { states, chances } = from;
    if (moves.to.length < this.all.length) {
      const length = Math.min(2 * this.all.length, EXACT_BUDGET.states + 1);
      afford((this.budget.moves += length - moves.to.length), EXACT_BUDGET.moves);
      const longer = new Int32Array(length);
      longer.set(moves.to);
      moves.to = longer;
    }
    const { to } = moves;
    const sums = this.#sums;
    const reached = this.#reached;
    let count = this.#count;
    for (let at = 0; at < states.length; at++) {
      const state = states[at]!;
      let next = to[state]!;
      if (next === 0) next = to[state] = this.#after(state, event, roundsLeft);
      const sum = sums[next]!;
      if (sum === 0) reached[count++] = next;
      sums[next] = sum + share * chances[at]!;
    }
    this.#count = count;
  }

  #after(state: number, event: (pools: object, body: Body) => void, roundsLeft?: number): number {
    const pools = this.rules.copy(this.all[state]!.pools);
    this.budget.steps += RULE_STEPS;
    event(pools, this.#body);
    return this.find(pools, roundsLeft);
  }

  /** Takes all that has been added since it was last called. */
  gather(): Spread {
    const spread: Spread = { states: [], chances: [] };
    for (let at = 0; at < this.#count; at++) {
      const state = this.#reached[at]!;
      const chance = this.#sums[state]!;
      this.#sums[state] = 0;
      if (chance < NEGLIGIBLE) continue;
      spread.states.push(state);
      spread.chances.push(chance);
    }
    this.#count = 0;
    return spread;
  }

  endRound(from: Spread, roundsLeft = this.#rounds): Spread {
    this.move(from, 1, this.moves(`${roundsLeft} left`), (pools, body) => this.rules.pass(pools, body, 1), roundsLeft);
    return this.gather();
  }
}
