import { seededChance } from '../chance/seeded.ts';
import type { Chance } from '../chance/chance.ts';
import type { Job } from '../input/job.ts';
import { fullAttack } from '../rules/action/use.ts';
import type { Swing } from '../rules/attack/swing.ts';
import { DEAD, DYING, UNCONSCIOUS } from '../rules/conditions.ts';
import { passTime } from '../rules/effects/time.ts';
import type { PoolValues } from '../rules/pool-values.ts';
import { conditionsOf, fighterOf, type Fighter } from '../rules/rule-set.ts';
import { ESTIMATE, estimateNote, sliceOf } from '../simulation/sampling.ts';
import { Attacks } from './attacks.ts';
import { exactOrElse, type Budget } from './budget.ts';
import { obstacleToOdds, TOO_MANY_STATES } from './exactness.ts';
import { only, rounded, States, type StateDistribution } from './states.ts';

/** Chances from 0 to 1, as one round ends. `wounded` includes the dead, and `unconscious` does not. */
export interface RoundOdds {
  round: number;
  wounded: number;
  unconscious: number;
  dead: number;
  /** The mean of each pool, with the dead counted as 0, beside the maximums. */
  means: PoolValues;
}

export interface Odds {
  /** False if the chances had to be estimated. */
  readonly exact: boolean;
  readonly rounds: readonly Readonly<RoundOdds>[];
  readonly notes: readonly string[];
}

const FEWEST_TRIES = 1_000;

/** Sums weights for the end of one round, and then turns them into chances and means. */
class RoundTally {
  readonly #start: Fighter;
  readonly #sums = { wounded: 0, unconscious: 0, dead: 0, total: 0 };
  readonly #keys: readonly (keyof PoolValues)[];
  readonly #points: number[];

  constructor(start: Fighter) {
    this.#start = start;
    this.#keys = start.body.rules.drained.flatMap(({ key, temp }) => (temp ? [key, temp] : key));
    this.#points = this.#keys.map(() => 0);
  }

  count({ pools, body }: Fighter, weight: number): void {
    const sums = this.#sums;
    const conditions = body.rules.conditions(pools, body);
    sums.total += weight;
    if (body.rules.isWounded(pools, body)) sums.wounded += weight;
    if (conditions & UNCONSCIOUS) sums.unconscious += weight;
    if (conditions & DEAD) sums.dead += weight;
    else
      for (let at = 0; at < this.#keys.length; at++)
        this.#points[at]! += weight * (pools as PoolValues)[this.#keys[at]!]!;
  }

  /** The total is short of 1 by what was dropped, and a certainty must still come out as 1. */
  odds(round: number): RoundOdds {
    const { wounded, unconscious, dead, total } = this.#sums;
    const { pools, body } = this.#start;
    const share = (sum: number) => rounded(sum / total);
    const values = body.rules.values(pools, body);
    const means: PoolValues = Object.fromEntries(this.#keys.map((key, at) => [key, share(this.#points[at]!)]));
    for (const { max, threshold } of body.rules.drained)
      for (const key of threshold ? [max, threshold] : [max]) means[key] = values[key];
    return { round, wounded: share(wounded), unconscious: share(unconscious), dead: share(dead), means };
  }
}

/** It takes no actions, but its turn still comes. */
function beginTurn(target: Fighter, chance: Chance): void {
  const { pools, body } = target;
  if (conditionsOf(target) & DYING) body.rules.checkDying!(pools, body, chance);
}

function* exactOdds(start: Fighter, swings: readonly Swing[], length: number, budget: Budget): Job<Odds> {
  const states = new States(start, length, false, budget);
  const attacks = new Attacks(states, DEAD, true);
  const afterTurn: StateDistribution[] = [];
  const rounds: RoundOdds[] = [];
  let distribution = only(states.find(fighterOf(start.body, start.pools).pools));
  for (let round = 1; round <= length; round++) {
    distribution = yield* attacks.suffer(distribution, swings);
    if (start.body.rules.checkDying) {
      const { chances } = distribution;
      distribution.states.forEach((it, at) =>
        states.addAll((afterTurn[it] ??= states.branch(it, beginTurn)), chances[at]!),
      );
      distribution = states.gather();
    }
    states.roundsLeft--;
    distribution = states.endRound(distribution);
    const tally = new RoundTally(start);
    for (const [at, chance] of distribution.chances.entries())
      tally.count(states.all[distribution.states[at]!]!, chance);
    rounds.push(tally.odds(round));
    budget.progress = round / length;
  }
  return { exact: true, rounds, notes: [] };
}

export function* estimateOdds(
  start: Fighter,
  swings: readonly Swing[],
  length: number,
  fights?: number,
  why?: string,
): Job<Odds> {
  const context = { chance: seededChance(0), precision: true };
  const tallies = Array.from({ length }, () => new RoundTally(start));
  const each = length * swings.length;
  const tries = fights ?? Math.min(ESTIMATE.tries, Math.max(FEWEST_TRIES, Math.ceil(ESTIMATE.swings / each)));
  const slice = Math.ceil(sliceOf(swings) / each);
  const tryOnce = () => {
    const target = fighterOf(start.body, start.pools);
    for (const tally of tallies) {
      if (!(conditionsOf(target) & DEAD)) {
        fullAttack(swings, target, context);
        beginTurn(target, context.chance);
        passTime(target.pools, target.body, 1);
      }
      tally.count(target, 1);
    }
  };
  for (let done = 0; done < tries; done++) {
    if (done % slice === 0) yield done / tries;
    tryOnce();
  }
  return { exact: false, rounds: tallies.map((it, at) => it.odds(at + 1)), notes: [estimateNote(tries, why)] };
}

/** What the same swings do, round after round, to a target that takes no actions. */
export function runOdds(target: Fighter, swings: readonly Swing[], rounds: number): Job<Odds> {
  const obstacle = obstacleToOdds(target, swings, rounds);
  if (obstacle) return estimateOdds(target, swings, rounds, undefined, obstacle);
  return exactOrElse(
    (budget) => exactOdds(target, swings, rounds, budget),
    () => estimateOdds(target, swings, rounds, undefined, TOO_MANY_STATES),
  );
}
