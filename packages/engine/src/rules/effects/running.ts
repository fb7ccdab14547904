import type { Effect } from '../../creature/effect.ts';
import type { Modifiers } from './modifiers.ts';

/** An effect on a creature. */
export interface RunningEffect {
  readonly effect: Effect;
  /** Round ends left. `Infinity` is until it is ended, and at 0 it waits for {@link turnOf}. */
  readonly rounds: number;
  /** Those in whose turn it began, if it began in anyone's. */
  readonly turnOf: readonly string[];
  readonly source: string;
}

/** An action that has been used since the last rest. */
export interface Spent {
  readonly action: string;
  readonly uses: number;
  /** Round ends until it can be used again. */
  readonly recharge: number;
}

/** Each of these is replaced and never changed in place, so copies of the pools can share them. */
export interface Affected {
  effects: readonly RunningEffect[];
  /** What the effects come to. It is a new object whenever that may differ, so its identity can key a cache. */
  modifiers: Modifiers;
  spent: readonly Spent[];
}

export const NO_EFFECTS: readonly RunningEffect[] = [];
export const NOTHING_SPENT: readonly Spent[] = [];
