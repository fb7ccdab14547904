/** Work done in slices. Each `next()` takes a few milliseconds and yields the share done so far, from 0 to 1. */
export type Job<T> = Generator<number, T, void>;

/** Runs a job to its end without a pause. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
