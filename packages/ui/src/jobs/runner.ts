import type { Job } from '@woundbook/engine';
import type { Jobs, Reply, Report, Request } from './serve.ts';

export type AnswerTo<Run extends Jobs[string]> = ReturnType<Run> extends Job<infer Answer> ? Answer : ReturnType<Run>;

/** One worker, kept warm between jobs. A job that is overtaken by another, ignored or stopped never settles. */
export class Runner<Served extends Jobs> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #id = 0;

  /** A bundler finds a worker's script by its `new Worker(new URL(…))`, so that stays with the caller. */
  constructor(start: () => Worker) {
    this.#start = start;
  }

  run<Name extends keyof Served & string>(
    job: Name,
    question: Parameters<Served[Name]>[0],
    hear?: (report: Report<AnswerTo<Served[Name]>>) => void,
  ): Promise<AnswerTo<Served[Name]>> {
    const id = ++this.#id;
    const worker = (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply & Report<never>>) => {
        if (data.id !== this.#id) return;
        hear?.(data);
        if (data.done) resolve(data.answer!);
      };
      worker.onerror = () => {
        if (id === this.#id) reject(new Error('That could not be worked out. Reload the page when you are online.'));
        this.stop();
      };
      worker.postMessage({ id, job, question } satisfies Request);
    });
  }

  ignore(): void {
    this.#id++;
  }

  /** Some jobs have no pauses in which to hear a message, so this ends the worker. */
  stop(): void {
    this.ignore();
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
