import type { Hit } from './common/hit.ts';

/**
 * What a rule set may tell the odds and the simulator, to spare them work. None of it is a rule:
 * without any of it they give the same answers, only more slowly.
 */
export interface SolverHints<B = unknown, P = object> {
  /** How many rounds must pass before one who is down, and has no effects, can come round or die. */
  roundsLyingStill?(pools: P, body: B): number;
  /**
   * How much ordinary weapon damage one with no defences can take before it is any worse for it. It is
   * below 0 where acting costs anything, or where there is more to such a hit than `wear`.
   */
  cushion?(pools: P, body: B): number;
  /** The part of `hit` that takes the points off. */
  wear?(pools: P, body: B, damage: number): void;
  /** All that weapons, turns and time can change, as whole numbers. Pools with the same state are one to the odds. */
  state?(this: void, pools: P): number[];
  /**
   * The rest of the state, where some of it goes its own way: what a hit of one signature, the end of a round or
   * `forget` does to either half of a living creature depends on that half alone.
   */
  separateState?(this: void, pools: P): number[];
  /** True for a creature whose halves do depend on each other. */
  inseparable?(body: B): boolean;
  /** Wipes out differences that cannot show in the `rounds` left. `acts` is false for a target that takes no turns. */
  forget?(this: void, pools: P, body: B, rounds: number, acts: boolean): void;
  /** Two hits with one signature do the same to any pools that have the conditions of these. */
  signature?(pools: P, body: B, hit: Hit): string;
}
