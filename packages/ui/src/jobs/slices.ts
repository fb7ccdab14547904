import type { Job } from '@woundbook/engine';

/** Short enough that typing stays smooth. Excel restarts an add-in that is silent for five seconds. */
const SLICE_MILLISECONDS = 40;

/** A hidden page's timers fire once a second at best, and the shared runtime is hidden while the pane is closed. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof MessageChannel === 'undefined') return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Runs a job, letting other work in between the slices. Gives `undefined` once `carryOn` says no. */
export async function runInSlices<T>(
  job: Job<T>,
  carryOn: (share: number) => boolean,
  milliseconds = SLICE_MILLISECONDS,
): Promise<T | undefined> {
  for (let pauseAt = Date.now() + milliseconds; ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (Date.now() < pauseAt) continue;
    await nextTurn();
    if (!carryOn(step.value)) return undefined;
    pauseAt = Date.now() + milliseconds;
  }
}

/** A job as one of several equal parts of a longer one. The first part is 0. */
export function* asPart<T>(job: Job<T>, part: number, parts: number): Job<T> {
  let step = job.next();
  for (; !step.done; step = job.next()) yield (part + step.value) / parts;
  return step.value;
}
