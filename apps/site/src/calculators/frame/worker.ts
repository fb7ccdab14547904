import type { Job } from '@woundbook/engine';
import { runInSlices } from '@woundbook/workbook/slices';
import { answerCreature } from '../creature/answer.ts';
import { answerDice } from '../dice/answer.ts';
import type { Form } from '../form/address.ts';
import type { Outcome } from '../form/reading.ts';
import { answerOdds } from '../odds/answer.ts';

const JOBS = { creature: answerCreature, dice: answerDice, odds: answerOdds };

export type JobName = keyof typeof JOBS;

export interface Request {
  readonly id: number;
  readonly job: JobName;
  readonly form: Form;
}

/** `milliseconds` is the worker's own time so far. */
export type Reply = { readonly id: number } & (
  | { readonly share: number }
  | { readonly outcome: Outcome<unknown>; readonly draft: boolean; readonly milliseconds: number }
);

/** Short, so that a job gives way to the next keystroke's almost at once. */
const SLICE_MILLISECONDS = 5;
const REPORT_EVERY = 100;

let latest = 0;

function reply(message: Reply): void {
  postMessage(message);
}

async function answer({ id, job, form }: Request): Promise<void> {
  const start = performance.now();
  const send = (outcome: Outcome<unknown>, draft: boolean) =>
    reply({ id, outcome, draft, milliseconds: performance.now() - start });
  // The first estimate goes at once. Better ones wait for a report, since the whole answer may be ready by then.
  let estimates = 0;
  let better: (() => Outcome<unknown>) | undefined;
  const soFar = (offer: () => Outcome<unknown>) => {
    if (estimates++ === 0) send(offer(), true);
    else better = offer;
  };
  let due = start + REPORT_EVERY;
  const carryOn = (share: number) => {
    if (performance.now() >= due) {
      if (better) send(better(), true);
      better = undefined;
      reply({ id, share });
      due = performance.now() + REPORT_EVERY;
    }
    return id === latest;
  };
  const begun: Outcome<unknown> | Job<Outcome<unknown>> = JOBS[job](form, soFar);
  const outcome = 'next' in begun ? await runInSlices(begun, carryOn, SLICE_MILLISECONDS) : begun;
  if (outcome) send(outcome, false);
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  latest = data.id;
  // Edits pile up behind a job that has no pauses. Waiting a turn lets them all be heard, and only the last answered.
  setTimeout(() => {
    // The page hears of an error, but not of a rejected promise.
    if (data.id === latest) answer(data).catch(reportError);
  });
});
