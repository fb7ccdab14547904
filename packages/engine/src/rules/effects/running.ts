import type { Effect } from '../../creature/effect.ts';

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
