import type { Job } from '@woundbook/engine';
import { runInSlices } from './slices.ts';

/** Offers an answer that is not yet whole or exact. It is only built if it is shown, and lasts until the next offer. */
export type SoFar<Answer> = (offer: () => Answer) => void;

/** What a worker can be asked. Each answers its question at once, or as a job with pauses. */
export type Jobs = Readonly<Record<string, (question: never, soFar: SoFar<unknown>) => object>>;

export interface Request {
  readonly id: number;
  readonly job: string;
  readonly question: unknown;
}

export interface Report<Answer> {
  /** Done so far, from 0 to 1. */
  readonly share: number;
  readonly answer?: Answer | undefined;
  /** The worker's own time so far. */
  readonly milliseconds?: number;
}

export type Reply = Report<unknown> & { readonly id: number; readonly done: boolean };

/** Short, so that a job gives way to the next keystroke's almost at once. */
const SLICE_MILLISECONDS = 5;
const REPORT_EVERY = 100;

/** Makes this worker answer a `Runner`. A request ends the one before it. */
export function serve(jobs: Jobs): void {
  let latest = 0;

  async function work({ id, job, question }: Request): Promise<void> {
    const start = performance.now();
    const reply = (share: number, answer: unknown, done = false) =>
      postMessage({ id, share, answer, done, milliseconds: performance.now() - start } satisfies Reply);
    // The first offer goes at once. Better ones wait for a report, since the whole answer may be ready by then.
    let offers = 0;
    let better: (() => unknown) | undefined;
    const soFar: SoFar<unknown> = (offer) => (offers++ === 0 ? reply(0, offer()) : void (better = offer));
    let due = start + REPORT_EVERY;
    const carryOn = (share: number) => {
      if (performance.now() >= due) {
        reply(share, better?.());
        [better, due] = [undefined, performance.now() + REPORT_EVERY];
      }
      return id === latest;
    };
    const begun = jobs[job]!(question as never, soFar);
    const answer = 'next' in begun ? await runInSlices(begun as Job<object>, carryOn, SLICE_MILLISECONDS) : begun;
    if (answer) reply(1, answer, true);
  }

  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    latest = data.id;
    // Edits pile up behind a job that has no pauses. Waiting a turn lets them all be heard, and only the last answered.
    setTimeout(() => {
      // The page hears of an error, but not of a rejected promise.
      if (data.id === latest) work(data).catch(reportError);
    });
  });
}
