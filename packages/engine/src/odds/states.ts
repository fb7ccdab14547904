import type { Chance } from '../chance/chance.ts';
import { EnumeratedChance } from '../chance/enumerated.ts';
import { stanceOf, type Stance } from '../rules/attack/stance.ts';
import type { Pools } from '../rules/common/pools.ts';
import { DEAD, type Conditions } from '../rules/conditions.ts';
import { passTime } from '../rules/effects/time.ts';
import type { SolverHints } from '../rules/hints.ts';
import { fighterOf, type Body, type Fighter } from '../rules/rule-set.ts';
import { afford, EXACT_BUDGET, LOOK_UP_STEPS, RULE_STEPS, type Budget } from './budget.ts';
import { everyField, Numbering, numberOf } from './numbering.ts';

/** Some states of one creature, and the chance of each. */
export interface StateDistribution {
  readonly states: number[];
  readonly chances: number[];
}

export interface State extends Fighter {
  readonly conditions: Conditions;
  /** The numbers of its two halves. Both are 0 for the dead, who follow no rule of the living. */
  readonly first: number;
  readonly second: number;
}

/** Where one event takes each state and each half, or 0 until that is known. */
export interface Moves {
  to: Int32Array;
  first: Int32Array;
  second: Int32Array;
}

type Event = (fighter: Fighter) => void;

/** All the rolls of a swing that do the same to the target, and their chance. */
export interface Transition {
  readonly moves: Moves;
  readonly event: Event;
  chance: number;
}

/** Dropping chances below this spares the far tails, where most states lie. */
export const NEGLIGIBLE = 1e-14;

const UNKNOWN = new Int32Array(0);

export function only(state: number, chance = 1): StateDistribution {
  return { states: [state], chances: [chance] };
}

/** Clears the dust of floating point, so that a certainty is 1. */
export function rounded(figure: number): number {
  return Math.round(figure * 1e12) / 1e12;
}

function entry(table: Int32Array, at: number): number {
  return at < table.length ? table[at]! : 0;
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
  readonly budget: Budget;
  readonly all: State[] = [];
  /** Each state's place among the stances seen so far. States with one stance meet an attack alike. */
  readonly stanceOf: number[] = [0];
  /** The round ends still to come. It may only fall, or the moves already known would have forgotten too much. */
  roundsLeft: number;
  /** How many states are loaded. */
  loaded = 0;
  readonly #body: Body;
  readonly #acts: boolean;
  readonly #hints: SolverHints;
  readonly #digitsOf: (pools: Pools) => number[];
  readonly #stances: Stance[] = [];
  readonly #moves = new Map<string, Moves>();
  readonly #firsts = new Numbering();
  readonly #seconds = new Numbering();
  /** By the second half and then the first, the state that they make, or 0. */
  readonly #joined: Int32Array[] = [UNKNOWN];
  #dead = 0;
  #from = new Int32Array(256);
  #chances = new Float64Array(256);
  /** The sum so far for every state, and a list of those that have any. */
  #sums = new Float64Array(256);
  #reached = new Int32Array(256);
  #count = 0;

  constructor({ body }: Fighter, rounds: number, acts: boolean, budget: Budget) {
    this.budget = budget;
    this.roundsLeft = rounds;
    this.all.length = 1;
    this.#body = body;
    this.#acts = acts;
    const hints = body.rules.hints ?? {};
    const { state = everyField(), separateState } = hints;
    const whole = separateState && hints.inseparable?.(body);
    this.#hints = whole ? { ...hints, separateState: undefined } : hints;
    this.#digitsOf = whole ? (pools) => [...state(pools), ...separateState(pools)] : state;
  }

  /** Keeps the pools, which must not change afterwards. Given the move that made them, it learns what that does to each half. */
  find(pools: Pools, moves?: Moves, from?: State): number {
    const { forget, separateState } = this.#hints;
    forget?.(pools, this.#body, this.roundsLeft, this.#acts);
    const first = this.#firsts.of(this.#digitsOf(pools));
    const second = separateState ? this.#seconds.of(separateState(pools)) : 0;
    if (moves && from && separateState) {
      (moves.first = this.#holding(moves.first, from.first, this.#firsts))[from.first] = first;
      (moves.second = this.#holding(moves.second, from.second, this.#seconds))[from.second] = second;
    }
    const row = (this.#joined[second] = this.#holding(this.#joined[second] ?? UNKNOWN, first, this.#firsts));
    return (row[first] ||= this.#admit(pools, first, second));
  }

  /** All the dead are one state. */
  #admit(pools: Pools, first: number, second: number): number {
    const { all } = this;
    const body = this.#body;
    const stance = stanceOf({ body, pools, flatFooted: false });
    const { conditions } = stance;
    if (conditions & DEAD) {
      if (this.#dead > 0) return this.#dead;
      this.#dead = all.length;
      first = second = 0;
    }
    afford(all.length, EXACT_BUDGET.states);
    this.stanceOf.push(numberOf(this.#stances, stance));
    if (all.push({ body, pools, conditions, first, second }) === this.#sums.length) {
      this.#from = doubled(this.#from);
      this.#chances = doubled(this.#chances);
      this.#sums = doubled(this.#sums);
      this.#reached = doubled(this.#reached);
    }
    return all.length - 1;
  }

  /** The table, or if it ends before `at`, a copy with room for twice as many things as there are so far. */
  #holding(table: Int32Array, at: number, things: { length: number }): Int32Array {
    if (at < table.length) return table;
    const length = 2 * things.length;
    afford((this.budget.moves += length - table.length), EXACT_BUDGET.moves);
    return doubled(table, length);
  }

  /** The moves of the event with this name. */
  moves(name: string): Moves {
    if (!this.#moves.has(name)) this.#moves.set(name, { to: UNKNOWN, first: UNKNOWN, second: UNKNOWN });
    return this.#moves.get(name)!;
  }

  /** The stances that some states have, each once. */
  stancesIn({ states }: StateDistribution): number[] {
    const stances: number[] = [];
    for (let at = 0, last = -1; at < states.length; at++) {
      const stance = this.stanceOf[states[at]!]!;
      if (stance !== last) numberOf(stances, (last = stance));
    }
    return stances;
  }

  /** Loads the states with one stance, or all of them, and returns the first. */
  load({ states, chances }: StateDistribution, stance?: number): State {
    const from = this.#from;
    const weights = this.#chances;
    let loaded = 0;
    for (let at = 0; at < states.length; at++) {
      if (stance !== undefined && this.stanceOf[states[at]!] !== stance) continue;
      from[loaded] = states[at]!;
      weights[loaded++] = chances[at]!;
    }
    this.loaded = loaded;
    return this.all[from[0]!]!;
  }

  add(state: number, chance: number): void {
    if (this.#sums[state] === 0) this.#reached[this.#count++] = state;
    this.#sums[state]! += chance;
  }

  addAll({ states, chances }: StateDistribution, share: number): void {
    for (let at = 0; at < states.length; at++) this.add(states[at]!, share * chances[at]!);
  }

  keep(share: number): void {
    if (share > 0) for (let at = 0; at < this.loaded; at++) this.add(this.#from[at]!, share * this.#chances[at]!);
  }

  /** Makes the transitions from `at` on, until the job is due for a pause. Returns how far it got. */
  moveSome(transitions: readonly Transition[], at: number): number {
    for (; at < transitions.length && !this.budget.spend(this.loaded + 8); at++) this.move(transitions[at]!);
    return at;
  }

  move({ chance, moves, event }: Transition): void {
    const to = (moves.to = this.#holding(moves.to, this.all.length - 1, this.all));
    for (let at = 0; (at = this.#moveKnown(chance, to, at)) < this.loaded;) {
      const state = this.#from[at]!;
      to[state] = this.#next(this.all[state]!, moves, event);
    }
  }

  /** The event is run only if it is new to one of the halves, or if they have not yet been seen together where it takes them. */
  #next(state: State, moves: Moves, event: Event): number {
    const known = this.#joined[entry(moves.second, state.second)]!;
    const next = entry(known, entry(moves.first, state.first));
    this.budget.steps += next > 0 ? LOOK_UP_STEPS : RULE_STEPS;
    if (next > 0) return next;
    const fighter = fighterOf(this.#body, state.pools);
    event(fighter);
    return this.find(fighter.pools, moves, state);
  }

  /** Nearly all the arithmetic is here, so it calls nothing. It stops at the first state whose move is unknown. */
  #moveKnown(share: number, to: Int32Array, at: number): number {
    const { loaded } = this;
    const from = this.#from;
    const chances = this.#chances;
    const sums = this.#sums;
    const reached = this.#reached;
    let count = this.#count;
    for (; at < loaded; at++) {
      const next = to[from[at]!]!;
      if (next === 0) break;
      const sum = sums[next]!;
      if (sum === 0) reached[count++] = next;
      sums[next] = sum + share * chances[at]!;
    }
    this.#count = count;
    return at;
  }

  gather(): StateDistribution {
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

  /** Where a rule that rolls dice of its own takes one state. */
  branch(state: number, rule: (fighter: Fighter, chance: Chance) => void): StateDistribution {
    const chance = new EnumeratedChance();
    const after: StateDistribution = { states: [], chances: [] };
    chance.each(
      () => {
        const fighter = fighterOf(this.#body, this.all[state]!.pools);
        rule(fighter, chance);
        return fighter.pools;
      },
      (pools, share) => {
        after.states.push(this.find(pools));
        after.chances.push(share);
      },
    );
    return after;
  }

  endRound(from: StateDistribution): StateDistribution {
    this.load(from);
    // What is forgotten depends on the rounds left, and nothing else does.
    const moves = this.moves(`round ${this.#hints.forget ? this.roundsLeft : ''}`);
    this.move({ moves, event: ({ pools, body }) => passTime(pools, body, 1), chance: 1 });
    return this.gather();
  }
}
