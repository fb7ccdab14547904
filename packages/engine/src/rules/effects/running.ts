import type { Effect } from '../../creature/effect.ts';

/** A turn, as effects are timed by it. */
export interface Moment {
  /** Those whose turn it is. Nobody, outside a turn. */
  readonly turnOf: readonly string[];
  /** Their initiative, if they have one. */
  readonly count: number | undefined;
}

export const NO_TURN: Moment = { turnOf: [], count: undefined };

/** An effect on a creature, and the turn in which it began. */
export interface RunningEffect extends Moment {
  readonly effect: Effect;
  /** Round ends left. `Infinity` is until it is ended, and at 0 it waits for its place in the order. */
  readonly rounds: number;
  readonly source: string;
  /** What its mechanic has counted: damage stopped, saves made. */
  readonly tally: Readonly<Record<string, number>> | undefined;
}

export function running(
  effect: Effect,
  rounds = Infinity,
  source = '',
  { turnOf, count } = NO_TURN,
  tally?: RunningEffect['tally'],
): RunningEffect {
  return { effect, rounds, turnOf, count, source, tally };
}

/** An action or a pool of uses that has been drawn on. */
export interface Spent {
  readonly action: string;
  readonly uses: number;
  /** Round ends until it can be used again. */
  readonly recharge: number;
}
