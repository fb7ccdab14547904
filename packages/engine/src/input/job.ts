import { Refusal, type Result } from './refusal.ts';

/** Work done in slices. Each `next()` takes a few milliseconds and yields the share done so far, from 0 to 1. */
export type Job<T> = Generator<number, T, void>;

/** Runs a job to its end without a pause. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** A job as one stretch of a longer one. */
export function* within<T>(job: Job<T>, from: number, to: number): Job<T> {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** As `attempt`, for a job. */
export function* attemptJob<T>(job: Job<T>): Job<Result<T>> {
  try {
    return { ok: true, value: yield* job };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ok: false, error: thrown.error };
    throw thrown;
  }
}
