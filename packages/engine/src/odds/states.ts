import { guardOf } from '../fight/turn.ts';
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
  readonly digits: readonly number[];
}

/** Where one event takes each state, or 0 until that is asked. */
export interface Moves {
  to: Int32Array;
}

export type Event = (pools: object, body: Body) => void;

/** Too small to add to 1. Dropping such chances spares the far tails, where most states lie. */
export const NEGLIGIBLE = 1e-16;

const NO_DIGITS: readonly number[] = [];

export function only(state: number, chance = 1): Spread {
  return { states: [state], chances: [chance] };
}

/** Clears the dust of floating point, so that a certainty is 1. */
export function rounded(figure: number): number {
  return Math.round(figure * 1e12) / 1e12;
}

/** Numbers things in the order that they are first seen. */
export function numberOf<T>(seen: T[], thing: T): number {
  const at = seen.indexOf(thing);
  return at < 0 ? seen.push(thing) - 1 : at;
}

function doubled<T extends Int32Array | Float64Array>(old: T, length = 2 * old.length): T {
  const longer = new (old.constructor as new (length: number) => T)(length);
  longer.set(old);
  return longer;
}

/**
 * Numbers the states that one creature reaches, from 1, and moves chance between them:
 * `load` some states, `keep` or `move` shares of them, and `gather` the sum.
 */
export class States {
  readonly rules: CombatRules;
  readonly budget: Budget;
  readonly all: State[] = [];
  /** The guards seen so far, and each state's place among them. States with one guard meet an attack alike. */
  readonly guards: number[] = [];
  readonly guardOf: number[] = [0];
  /** The round ends still to come. It may only fall, or the moves already known would have forgotten too much. */
  roundsLeft: number;
  /** How many states are loaded. */
  loaded = 0;
  readonly #body: Body;
  readonly #acts: boolean;
  readonly #moves = new Map<string, Moves>();
  #slots = new Int32Array(1024);
  #from = new Int32Array(256);
  #chances = new Float64Array(256);
  /** The sum so far for every state, and a list of those that have any. */
  #sums = new Float64Array(256);
  #reached = new Int32Array(256);
  #count = 0;

  constructor(rules: CombatRules, body: Body, rounds: number, acts: boolean, budget: Budget) {
    this.rules = rules;
    this.budget = budget;
    this.roundsLeft = rounds;
    this.all.length = 1;
    this.#body = body;
    this.#acts = acts;
  }

  /** Keeps the pools, which must not change afterwards. All the dead are one state. */
  find(pools: object): number {
    const { rules, all } = this;
    const body = this.#body;
    rules.forget?.(pools, body, this.roundsLeft, this.#acts);
    const conditions = rules.conditions(pools, body);
    const digits = conditions & DEAD ? NO_DIGITS : rules.state(pools);
    const slot = this.#slotOf(digits);
    if (this.#slots[slot]! > 0) return this.#slots[slot]!;

    afford(all.length, EXACT_BUDGET.states);
    const state = (this.#slots[slot] = all.push({ body, pools, conditions, digits }) - 1);
    this.guardOf.push(numberOf(this.guards, guardOf(rules, pools, body)));
    if (all.length === this.#sums.length) this.#grow();
    return state;
  }

  /** A hash table of our own, since a `Map` takes no list as a key and joining one into text costs more than the rule. */
  #slotOf(digits: readonly number[]): number {
    const slots = this.#slots;
    let hash = 0;
    for (let at = 0; at < digits.length; at++) hash = Math.imul(hash + digits[at]!, 0x2c9277b5);
    for (hash >>>= 11; ; hash++) {
      const slot = hash & (slots.length - 1);
      if (slots[slot] === 0) return slot;
      const known = this.all[slots[slot]!]!.digits;
      let at = 0;
      if (known.length === digits.length) while (at < digits.length && known[at] === digits[at]) at++;
      if (at === digits.length && at === known.length) return slot;
    }
  }

  #grow(): void {
    this.#from = doubled(this.#from);
    this.#chances = doubled(this.#chances);
    this.#sums = doubled(this.#sums);
    this.#reached = doubled(this.#reached);
    this.#slots = new Int32Array(2 * this.#slots.length);
    this.all.forEach(({ digits }, state) => (this.#slots[this.#slotOf(digits)] = state));
  }

  /** The moves of the event with this name. */
  moves(name: string): Moves {
    if (!this.#moves.has(name)) this.#moves.set(name, { to: new Int32Array(0) });
    return this.#moves.get(name)!;
  }

  /** Loads the states with one guard, or all of them, and returns the first. */
  load({ states, chances }: Spread, guard = -1): State | undefined {
    const { guardOf } = this;
    const from = this.#from;
    const weights = this.#chances;
    let loaded = 0;
    for (let at = 0; at < states.length; at++) {
      if (guard >= 0 && guardOf[states[at]!] !== guard) continue;
      from[loaded] = states[at]!;
      weights[loaded++] = chances[at]!;
    }
    this.loaded = loaded;
    return loaded > 0 ? this.all[from[0]!] : undefined;
  }

  add(state: number, chance: number): void {
    if (this.#sums[state] === 0) this.#reached[this.#count++] = state;
    this.#sums[state]! += chance;
  }

  keep(share: number): void {
    if (share > 0) for (let at = 0; at < this.loaded; at++) this.add(this.#from[at]!, share * this.#chances[at]!);
  }

  /** The event is run only on states that have not met it before. */
  move(share: number, moves: Moves, event: Event): void {
    if (moves.to.length < this.all.length) {
      afford((this.budget.moves += this.#sums.length - moves.to.length), EXACT_BUDGET.moves);
      moves.to = doubled(moves.to, this.#sums.length);
    }
    const { to } = moves;
    if (this.#moveKnown(share, to)) return;
    for (let at = 0; at < this.loaded; at++) {
      const state = this.#from[at]!;
      if (to[state] !== 0) continue;
      const pools = this.rules.copy(this.all[state]!.pools);
      this.budget.steps += RULE_STEPS;
      event(pools, this.#body);
      this.add((to[state] = this.find(pools)), share * this.#chances[at]!);
    }
  }

  /** Nearly all the arithmetic is here, so it calls nothing. True unless some moves were unknown, and led to state 0. */
  #moveKnown(share: number, to: Int32Array): boolean {
    const { loaded } = this;
    const from = this.#from;
    const chances = this.#chances;
    const sums = this.#sums;
    const reached = this.#reached;
    let count = this.#count;
    sums[0] = 1e-300;
    for (let at = 0; at < loaded; at++) {
      const next = to[from[at]!]!;
      const sum = sums[next]!;
      if (sum === 0) reached[count++] = next;
      sums[next] = sum + share * chances[at]!;
    }
    this.#count = count;
    return sums[0] === 1e-300;
  }

  gather(): Spread {
    const states: number[] = [];
    const chances: number[] = [];
    for (let at = 0; at < this.#count; at++) {
      const state = this.#reached[at]!;
      const chance = this.#sums[state]!;
      this.#sums[state] = 0;
      if (chance < NEGLIGIBLE) continue;
      states.push(state);
      chances.push(chance);
    }
    this.#count = 0;
    return { states, chances };
  }

  endRound(from: Spread): Spread {
    this.load(from);
    this.move(1, this.moves(`${this.roundsLeft} left`), (pools, body) => this.rules.pass(pools, body, 1));
    return this.gather();
  }
}
