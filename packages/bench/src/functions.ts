import { GCProfiler, getHeapStatistics } from 'node:v8';
import { orThrow } from '@woundbook/engine';
import { SHEET_FUNCTIONS, type SheetFunction } from '@woundbook/engine/sheet';
import rollerParser from 'dice-roller-parser';
import { callBundle } from './bundle.ts';
import { mixedExpressions } from './dice.ts';
import { compare, formatTime, markdownTable, measure, median, printRows } from './measure.ts';
import { API_WORKLOADS, workloads, type Workload } from './workloads.ts';

const SCALE = 10;
const MOST_GROWTH = 12;

/** Every byte that a run takes from the heap, whether or not it is collected meanwhile. */
async function allocated(run: () => unknown): Promise<number> {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics();
  await run();
  const after = getHeapStatistics();
  const collected = profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) => sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      0,
    );
  return (
    after.used_heap_size -
    before.used_heap_size +
    collected +
    Math.max(0, after.external_memory - before.external_memory)
  );
}

async function growth(usual: () => unknown, large: () => unknown): Promise<{ cells: string[]; worst: number }> {
  const [small, big] = await measure(
    [usual, large].map((run) => ({ name: '', run })),
    { rounds: 9, turnMilliseconds: 25 },
  );
  const time = big!.milliseconds / small!.milliseconds;
  // The compiler's own work adds to the heap during a run, and a collection's sweeping takes from it.
  const typical = async (run: () => unknown) =>
    median([await allocated(run), await allocated(run), await allocated(run)]);
  const memory = (await typical(large)) / (await typical(usual));
  return {
    cells: [formatTime(small!.milliseconds), `${time.toFixed(1)}×`, `${memory.toFixed(1)}×`],
    worst: Math.max(time, memory),
  };
}

async function growthRow({ id }: SheetFunction, usual: Workload, large: Workload): Promise<string[]> {
  const bundle = await growth(
    () => callBundle(id, usual.args),
    () => callBundle(id, large.args),
  );
  orThrow(usual.api());
  const api = await growth(usual.api, large.api);
  return [
    `\`${id}\``,
    usual.what,
    ...bundle.cells,
    ...api.cells,
    Math.max(bundle.worst, api.worst) <= MOST_GROWTH ? 'met' : 'MISS',
  ];
}

/** Every table function at its usual size and at ten times that, through the built bundle and through the API. */
export async function benchGrowth(): Promise<void> {
  const rows: string[][] = [];
  for (const declared of SHEET_FUNCTIONS) {
    const large = workloads(declared, SCALE);
    for (const [at, usual] of workloads(declared, 1).entries()) rows.push(await growthRow(declared, usual, large[at]!));
  }
  for (const [name, { what, at }] of Object.entries(API_WORKLOADS)) {
    const [usual, large] = [at(1), at(SCALE)];
    orThrow(large());
    const { cells, worst } = await growth(usual, large);
    rows.push([`\`${name}\``, what, '', '', '', ...cells, worst <= MOST_GROWTH ? 'met' : 'MISS']);
  }
  const header = [
    'Function',
    'Usual input',
    'Bundle',
    '10× time',
    '10× memory',
    'API',
    '10× time',
    '10× memory',
    `At most ${MOST_GROWTH}×`,
  ];
  console.log(`\n## Every table function\n\n${markdownTable(header, rows)}`);
}

/** Runs every function once, so that nothing is timed in a runtime that has served one use alone. */
export async function serveEveryUse(): Promise<void> {
  for (const declared of SHEET_FUNCTIONS) {
    for (const { args } of declared.examples) await callBundle(declared.id, args);
    for (const { args, api } of workloads(declared, 1)) {
      await callBundle(declared.id, args);
      api();
    }
  }
}

export async function benchRolls(): Promise<void> {
  const expressions = mixedExpressions(20_000);
  const cells = [expressions.map((text) => [text]), expressions.map((_, seed) => [seed + 1])];
  const roller = new rollerParser.DiceRoller();
  const operations = expressions.length;
  const rows = [
    await compare(
      '`DICE_ROLL` over 20,000 distinct expressions, each',
      { name: 'bundle', operations, run: () => callBundle('DICE_ROLL', cells) },
      [{ name: 'dice-roller-parser', operations, run: () => expressions.map((text) => roller.rollValue(text)) }],
      { timesFaster: 10 },
    ),
  ];
  printRows('Rolls', rows);
}
