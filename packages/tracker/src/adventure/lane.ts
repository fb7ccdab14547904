import type { Fight } from '@woundbook/engine';
import type { JobName, OptionsOf, Reply, Request, ResultOf } from './jobs.ts';

export const COULD_NOT_RUN = 'The fights could not be run. Reload the page when you are online.';

/** One worker, kept warm between jobs. A job that is overtaken by another, or stopped, never settles. */
export class Lane {
  #worker: Worker | undefined;
  #id = 0;

  run<Name extends JobName>(job: Name, fight: Fight, options: OptionsOf<Name>, progress?: (share: number) => void) {
    const id = ++this.#id;
    const worker = (this.#worker ??= new Worker(new URL('./adventure-worker.js', import.meta.url), { type: 'module' }));
    return new Promise<ResultOf<Name>>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.id !== id) return;
        if ('share' in data) progress?.(data.share);
        else resolve(data.result as ResultOf<Name>);
      };
      worker.onerror = () => {
        this.stop();
        reject(new Error(COULD_NOT_RUN));
      };
      worker.postMessage({ id, job, fight, options } satisfies Request);
    });
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
