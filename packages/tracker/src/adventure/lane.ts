import type { Fight } from '@woundbook/engine';
import { Runner } from '@woundbook/ui';
import type { JobName, OptionsOf, Reply, Request, ResultOf } from './jobs.ts';

const COULD_NOT_RUN = 'The fights could not be run. Reload the page when you are online.';

/** Runs one job at a time in a worker. A job that is overtaken by another, or stopped, never settles. */
export class Lane {
  readonly #runner = new Runner<Request, Reply>(
    () => new Worker(new URL('./adventure-worker.js', import.meta.url), { type: 'module' }),
  );

  run<Name extends JobName>(job: Name, fight: Fight, options: OptionsOf<Name>, progress?: (share: number) => void) {
    return new Promise<ResultOf<Name>>((resolve, reject) =>
      this.#runner.run(
        { job, fight, options },
        (reply) => ('share' in reply ? progress?.(reply.share) : resolve(reply.result as ResultOf<Name>)),
        () => reject(new Error(COULD_NOT_RUN)),
      ),
    );
  }

  stop(): void {
    this.#runner.stop();
  }
}
