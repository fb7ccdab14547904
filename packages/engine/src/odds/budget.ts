import { within, type Job } from '../input/job.ts';

/** The most that exact chances may take. Each is counted before the memory is taken or the work is done. */
export const EXACT_BUDGET = {
  /** States of one creature, and states that a duel holds at once. */
  states: 200_000,
  /** One duellist's states times the other's. */
  pairs: 10_000_000,
  /** Courses of a duel that are followed at once. */
  courses: 1_000,
  /** Ways that one hit's damage can fall. */
  totals: 10_000,
  /** Remembered moves from one state to another. */
  moves: 16_000_000,
  /** Steps of arithmetic. */
  steps: 400_000_000,
} as const;

/** What running a rule is worth, in steps. */
export const RULE_STEPS = 100;
/** And finding its result by halves instead. */
export const LOOK_UP_STEPS = 10;

const STEPS_A_SLICE = 2_000_000;

class OverBudget extends Error {}

export function afford(count: number, most: number): void {
  if (count > most) throw new OverBudget();
}

export class Budget {
  /** The share of the question that is answered. */
  progress = 0;
  steps = 0;
  moves = 0;
  #pauseAt = STEPS_A_SLICE;

  /** True when the job is due for a pause. */
  spend(steps: number): boolean {
    afford((this.steps += steps), EXACT_BUDGET.steps);
    if (this.steps < this.#pauseAt) return false;
    this.#pauseAt = this.steps + STEPS_A_SLICE;
    return true;
  }
}

export function* exactOrElse<T>(exact: (budget: Budget) => Job<T>, estimate: () => Job<T>): Job<T> {
  const budget = new Budget();
  try {
    return yield* exact(budget);
  } catch (thrown) {
    if (!(thrown instanceof OverBudget)) throw thrown;
  }
  return yield* within(estimate(), budget.progress, 1);
}
