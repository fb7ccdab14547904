import { seededChance } from '../chance/seeded.ts';
import { ESTIMATE, estimateNote, sliceOf } from '../fight/sampling.ts';
import type { ReadySwing } from '../fight/swings.ts';
import { makeSwing } from '../fight/turn.ts';
import type { Job } from '../input/job.ts';
import { keysOf } from '../input/table.ts';
import type { Fighter } from '../rules/attack/swing.ts';
import { DEAD, UNCONSCIOUS } from '../rules/conditions.ts';
import type { CombatRules, PoolValues } from '../rules/rule-set.ts';
import { exactOrElse, type Budget } from './budget.ts';
import { obstacleToOdds, TOO_MANY_STATES } from './exactness.ts';
import { only, rounded, States } from './states.ts';
import { Target } from './target.ts';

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
const FROM_NOBODY = { atWounds: false, turnOf: [], source: '' };

function blankRounds(rules: CombatRules, { pools, body }: Fighter, length: number): RoundOdds[] {
  const values = rules.values(pools, body);
  const means: PoolValues = {};
  for (const pool of rules.drained) means[pool] = 0;
  for (const key of keysOf(values)) if (/^max|threshold/.test(key)) means[key] = values[key];
  return Array.from({ length }, (_, at) => ({
    round: at + 1,
    wounded: 0,
    unconscious: 0,
    dead: 0,
    means: { ...means },
  }));
}

function count(rules: CombatRules, row: RoundOdds, { pools, body }: Fighter, weight: number): void {
  const conditions = rules.conditions(pools, body);
  if (rules.isWounded(pools, body)) row.wounded += weight;
  if (conditions & UNCONSCIOUS) row.unconscious += weight;
  if (conditions & DEAD) row.dead += weight;
  else for (const pool of rules.drained) row.means[pool]! += weight * (pools as PoolValues)[pool]!;
}

/** Turns sums of weights into chances and means. */
function divide(rules: CombatRules, row: RoundOdds, total: number): void {
  for (const key of ['wounded', 'unconscious', 'dead'] as const) row[key] = rounded(row[key] / total);
  for (const pool of rules.drained) row.means[pool] = rounded(row.means[pool]! / total);
}

function* exactOdds(
  rules: CombatRules,
  start: Fighter,
  swings: readonly ReadySwing[],
  length: number,
  budget: Budget,
): Job<Odds> {
  const states = new States(rules, start, length, false, budget);
  const target = new Target(states, DEAD);
  const precise = swings.map((swing) => ({ ...swing, imprecise: swing.strike }));
  const rounds = blankRounds(rules, start, length);
  let distribution = only(states.find(rules.copy(start.pools)));
  for (const row of rounds) {
    distribution = yield* target.suffer(distribution, precise);
    states.roundsLeft--;
    distribution = states.endRound(distribution);
    // The total is short of 1 by what was dropped, and a certainty must still come out as 1.
    let total = 0;
    distribution.chances.forEach((chance, at) => {
      count(rules, row, states.all[distribution.states[at]!]!, chance);
      total += chance;
    });
    divide(rules, row, total);
    budget.progress = row.round / length;
  }
  return { exact: true, rounds, notes: [] };
}

export function* estimateOdds(
  rules: CombatRules,
  start: Fighter,
  swings: readonly ReadySwing[],
  length: number,
  fights?: number,
  why?: string,
): Job<Odds> {
  const chance = seededChance(0);
  const rounds = blankRounds(rules, start, length);
  const each = length * swings.length;
  const tries = fights ?? Math.min(ESTIMATE.tries, Math.max(FEWEST_TRIES, Math.ceil(ESTIMATE.swings / each)));
  const slice = Math.ceil(sliceOf(swings) / each);
  const asWritten = swings.map((swing) => ({ ...swing, drain: undefined }));
  const tryOnce = () => {
    const target = { body: start.body, pools: rules.copy(start.pools) };
    for (const row of rounds) {
      if (!(rules.conditions(target.pools, target.body) & DEAD)) {
        for (const swing of asWritten) makeSwing(rules, target, swing, false, FROM_NOBODY, chance);
        rules.pass(target.pools, target.body, 1);
      }
      count(rules, row, target, 1);
    }
  };
  for (let done = 0; done < tries; done++) {
    if (done % slice === 0) yield done / tries;
    tryOnce();
  }
  for (const row of rounds) divide(rules, row, tries);
  return { exact: false, rounds, notes: [estimateNote(tries, why)] };
}

/** What the same swings do, round after round, to a target that takes no turns. */
export function runOdds(rules: CombatRules, target: Fighter, swings: readonly ReadySwing[], rounds: number): Job<Odds> {
  const obstacle = obstacleToOdds(target, swings, rounds);
  if (obstacle) return estimateOdds(rules, target, swings, rounds, undefined, obstacle);
  return exactOrElse(
    (budget) => exactOdds(rules, target, swings, rounds, budget),
    () => estimateOdds(rules, target, swings, rounds, undefined, TOO_MANY_STATES),
  );
}
