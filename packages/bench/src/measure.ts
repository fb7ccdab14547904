/** One way of doing a piece of work. A promise that it returns is awaited. */
export interface Contender {
  readonly name: string;
  readonly run: () => unknown;
  /** Operations in one `run`, such as cells or fights, when the time of one is wanted. 1 if not given. */
  readonly operations?: number;
}

export interface Timing {
  readonly name: string;
  /** The median for one operation. */
  readonly milliseconds: number;
}

/** How many times as fast as the peer we must be, or how many times its time we may take. */
export type Target = { readonly timesFaster: number } | { readonly timesAsLong: number };

export interface Row {
  readonly work: string;
  readonly ours: Timing;
  readonly peer: Timing;
  /** A row without one is for information. */
  readonly target?: Target | undefined;
}

export interface Effort {
  /** Turns that each contender gets. */
  readonly rounds?: number;
  /** The least time of one turn, which repeats `run` as often as it needs to. */
  readonly turnMilliseconds?: number;
}

const WARM_UP_ROUNDS = 3;

/** Holds each answer, so that the compiler cannot drop the work as unused. */
const sink: { answer?: unknown } = {};

async function takeTurn({ run, operations = 1 }: Contender, least: number): Promise<number> {
  const start = performance.now();
  let runs = 0;
  let elapsed = 0;
  // Batches grow so that reading the clock costs quick work nothing.
  for (let batch = 1; runs === 0 || elapsed < least; batch = Math.ceil(runs / 4)) {
    for (let at = 0; at < batch; at++) {
      const answer = run();
      sink.answer = answer instanceof Promise ? await answer : answer;
    }
    runs += batch;
    elapsed = performance.now() - start;
  }
  return elapsed / runs / operations;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Times contenders in alternating turns, so that whatever else the machine is doing slows them alike. */
export async function measure(
  contenders: readonly Contender[],
  { rounds = 15, turnMilliseconds = 40 }: Effort = {},
): Promise<Timing[]> {
  const turns = contenders.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    for (const [at, contender] of contenders.entries()) {
      const time = await takeTurn(contender, turnMilliseconds);
      if (round >= 0) turns[at]!.push(time);
    }
  }
  return contenders.map(({ name }, at) => ({ name, milliseconds: median(turns[at]!) }));
}

/** A row that sets `ours` against the fastest of the `peers`. */
export async function compare(
  work: string,
  ours: Contender,
  peers: readonly [Contender, ...Contender[]],
  target?: Target,
  effort?: Effort,
): Promise<Row> {
  const [ourTiming, ...peerTimings] = await measure([ours, ...peers], effort);
  const peer = peerTimings.reduce((best, next) => (next.milliseconds < best.milliseconds ? next : best));
  return { work, ours: ourTiming!, peer, target };
}

function meetsTarget({ ours, peer, target }: Row): boolean {
  if (!target) return true;
  return 'timesFaster' in target
    ? ours.milliseconds * target.timesFaster <= peer.milliseconds
    : ours.milliseconds <= peer.milliseconds * target.timesAsLong;
}

function figure(value: number): string {
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function formatTime(milliseconds: number): string {
  if (milliseconds < 0.001) return `${figure(milliseconds * 1e6)} ns`;
  if (milliseconds < 1) return `${figure(milliseconds * 1e3)} µs`;
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1e3)} s`;
}

export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function rowCells(row: Row): string[] {
  const { work, ours, peer, target } = row;
  const times = [work, formatTime(ours.milliseconds), peer.name, formatTime(peer.milliseconds)];
  const speed = peer.milliseconds / ours.milliseconds;
  if (!target) return [...times, speed < 1 ? `${figure(1 / speed)}× as long` : `${figure(speed)}× as fast`, '', ''];
  const verdict = meetsTarget(row) ? 'met' : 'MISS';
  return 'timesFaster' in target
    ? [...times, `${figure(speed)}× as fast`, `at least ${target.timesFaster}×`, verdict]
    : [...times, `${figure(1 / speed)}× as long`, `at most ${target.timesAsLong}×`, verdict];
}

export function printRows(title: string, rows: readonly Row[]): void {
  const header = ['Work', 'Woundbook', 'Against', 'Its time', 'Ratio', 'Target', 'Result'];
  console.log(`\n## ${title}\n\n${markdownTable(header, rows.map(rowCells))}`);
}
