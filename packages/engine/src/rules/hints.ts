import type { Hit } from './common/hit.ts';
import type { Conditions } from './conditions.ts';

/** A short cut for hits that are no threat, and deal some lethal damage of one weapon type and nothing else. */
export interface PlainHits<B = unknown, P = object> {
  /** They do more to one who is flat-footed. */
  readonly heedSurprise: boolean;
  /**
   * How much of their damage a living creature can take before its conditions or `isWounded` may change.
   * Below 0 if there is more to them than `wear`, as when a defence has a say.
   */
  cushion(pools: P, body: B): number;
  wear(pools: P, body: B, damage: number): void;
}

/**
 * What a rule set may tell the odds and the simulator, to spare them work. None of it is a rule:
 * without any of it they give the same answers, only more slowly.
 */
export interface SolverHints<B = unknown, P = object> {
  /** False if `act` changes nothing for a creature with these conditions. */
  paysToAct?(body: B, conditions: Conditions): boolean;
  /** Likewise for `pass`, while it has no effect and nothing to recharge. */
  changesWithTime?(body: B, conditions: Conditions): boolean;
  /** How many rounds must pass before one who is down, and has no effects, can come round or die. */
  roundsLyingStill?(pools: P, body: B): number;
  readonly plainHits?: PlainHits<B, P>;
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
