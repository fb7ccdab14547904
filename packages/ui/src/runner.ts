/** One worker, kept warm between jobs. Only replies to the latest request are heard. */
export class Runner<Request extends { readonly id: number }, Reply extends { readonly id: number }> {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #id = 0;

  /** A bundler finds a worker's script by its `new Worker(new URL(…))`, so that stays with the caller. */
  constructor(start: () => Worker) {
    this.#start = start;
  }

  run(request: Omit<Request, 'id'>, hear: (reply: Reply) => void, fail: () => void): void {
    const id = ++this.#id;
    this.#worker ??= this.#start();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id === id) hear(data);
    };
    this.#worker.onerror = () => {
      this.stop();
      fail();
    };
    this.#worker.postMessage({ id, ...request });
  }

  /** Some jobs have no pauses in which to hear a message, so this ends the worker. */
  stop(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
