import { describe, SEAT_LIMITS, versionOf } from '@woundbook/tracker/players';
import type { Request, SeatState, Sync, Told, Verdict } from '@woundbook/tracker/players';

/** How often a seat says all that it has to say again. */
export const SYNC_MS = 2000;

/** A player's side of a seat, whatever carries its messages. */
export class Seating {
  state: SeatState | undefined;
  /** Sent, and not yet dealt with. */
  requests: readonly Request[];
  /** What became of the last of those. */
  outcome: { readonly what: string; readonly verdict: Verdict } | undefined;
  answer: Sync['answer'];
  /** False while the state may be out of date. */
  live = false;
  #seen = { run: '', count: 0 };
  readonly #say: (text: string) => void;
  readonly #changed: () => void;

  constructor(say: (text: string) => void, changed: () => void, requests: readonly Request[] = []) {
    this.#say = say;
    this.#changed = changed;
    this.requests = requests;
  }

  get isFull(): boolean {
    return this.requests.length >= SEAT_LIMITS.waiting;
  }

  sync(): void {
    const { requests, answer } = this;
    this.#say(JSON.stringify({ has: this.live ? versionOf(this.#seen) : '', requests, answer }));
  }

  hear(text: string): void {
    const { state, ...seen } = JSON.parse(text) as Told;
    if (this.live && seen.run === this.#seen.run && seen.count <= this.#seen.count) return;
    const settled = this.requests.find(({ number }) => number === state.settled);
    if (settled && state.verdict) this.outcome = { what: describe(settled.body), verdict: state.verdict };
    this.requests = this.requests.filter(({ number }) => number > state.settled);
    if (this.answer?.ask !== state.ask?.id) this.answer = undefined;
    [this.#seen, this.state, this.live] = [seen, state, true];
    this.#changed();
  }

  lose(): void {
    this.live = false;
    this.#changed();
  }

  /** The clock keeps the numbers rising over a reload. */
  request(body: Request['body'], now = Date.now()): void {
    if (this.isFull) return;
    const number = Math.max(now, (this.requests.at(-1)?.number ?? this.state?.settled ?? 0) + 1);
    this.requests = [...this.requests, { number, body }];
    this.outcome = undefined;
    this.#changed();
    this.sync();
  }

  reply(ask: string, total: number): void {
    this.answer = { ask, total };
    this.#changed();
    this.sync();
  }
}
