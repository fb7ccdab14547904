import type { Job } from '@woundbook/engine';
import { answerCreature } from '../creature/answer.ts';
import { answerDice } from '../dice/answer.ts';
import type { Form } from '../form/address.ts';
import type { Outcome } from '../form/reading.ts';
import { answerOdds } from '../odds/answer.ts';

const JOBS = { creature: answerCreature, dice: answerDice, odds: answerOdds };

export type JobName = keyof typeof JOBS;

export interface Request {
  readonly job: JobName;
  readonly form: Form;
}

export type Reply = { readonly share: number } | { readonly outcome: Outcome<unknown>; readonly milliseconds: number };

const REPORT_EVERY = 100;

function reply(message: Reply): void {
  postMessage(message);
}

function runReporting<Value>(job: Job<Value>): Value {
  for (let due = performance.now() + REPORT_EVERY; ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < due) continue;
    reply({ share: step.value });
    due = performance.now() + REPORT_EVERY;
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  const start = performance.now();
  const begun: Outcome<unknown> | Job<Outcome<unknown>> = JOBS[data.job](data.form);
  const outcome = 'next' in begun ? runReporting(begun) : begun;
  reply({ outcome, milliseconds: performance.now() - start });
});
