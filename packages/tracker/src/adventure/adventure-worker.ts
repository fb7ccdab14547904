import type { Job } from '@woundbook/engine';
import { runInSlices } from '@woundbook/workbook/slices';
import { JOBS, type Reply, type Request } from './jobs.ts';

/** Short, so that a job gives way to the next question's almost at once. */
const SLICE_MILLISECONDS = 20;

let latest = 0;

const reply = (message: Reply) => postMessage(message);

async function work({ id, job, fight, options = {} }: Request): Promise<void> {
  const carryOn = (share: number) => {
    reply({ id, share });
    return id === latest;
  };
  const begun: Job<unknown> = JOBS[job](fight, options);
  reply({ id, result: await runInSlices(begun, carryOn, SLICE_MILLISECONDS) });
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  latest = data.id;
  // The page hears of an error, but not of a rejected promise.
  work(data).catch(reportError);
});
