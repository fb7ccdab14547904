/** A change that has been asked for and is not yet stored. */
export interface Pending {
  /** `Bryn 5`. It is empty for work that the GM did not ask for. */
  readonly label: string;
  /** It passes the turn on, so who acts next is not yet known. */
  readonly passesTurn?: boolean | undefined;
}

export interface QueueState {
  /** Oldest first. */
  readonly pending: readonly Pending[];
  /** Why the first of them could not be stored. The rest wait behind it. */
  readonly stalled: string | undefined;
  /** It is being tried again. Excel does not answer while a cell is being edited, so the reason stands until then. */
  readonly retrying?: boolean;
}

/** The GM gave up on a change that could not be stored. */
export class Discarded extends Error {}

/** Runs changes one at a time, in the order that they were asked for, however slow the store is. */
export class Queue {
  #pending: readonly Pending[] = [];
  #stall: { readonly settle: (retry: boolean) => void } | undefined;
  #why: string | undefined;
  #tail: Promise<unknown> = Promise.resolve();
  readonly #show: (state: QueueState) => void;

  constructor(show: (state: QueueState) => void) {
    this.#show = show;
  }

  run<T>(change: Pending, work: () => Promise<T>): Promise<T> {
    this.#pending = [...this.#pending, change];
    this.#tell();
    const done = this.#tail.then(work).finally(() => {
      this.#pending = this.#pending.slice(1);
      this.#why = undefined;
      this.#tell();
    });
    this.#tail = done.catch(() => {});
    return done;
  }

  /** Holds the queue until the GM tries again. It rejects with `Discarded` if they give up. */
  stall(why: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#why = why;
      this.#stall = { settle: (retry) => (retry ? resolve() : reject(new Discarded())) };
      this.#tell();
    });
  }

  resume(retry: boolean): void {
    this.#stall?.settle(retry);
    this.#stall = undefined;
    this.#tell();
  }

  #tell(): void {
    this.#show({ pending: this.#pending, stalled: this.#why, retrying: this.#why !== undefined && !this.#stall });
  }
}
