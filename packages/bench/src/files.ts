import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { convert, orThrow } from '@woundbook/engine';
import { newBook, nightOf, type WholeCampaign } from '@woundbook/workbook';
import { readCampaignFile, writeCampaignFile } from '@woundbook/workbook/xlsx';
import { campaign } from './campaigns.ts';
import { gameNights } from './game-nights.ts';
import { formatTime, markdownTable } from './measure.ts';
import { statBlocks } from './workloads.ts';

const HEAP_MEGABYTES = 256;

const logOf = (generate: typeof campaign, rows: number) => (): WholeCampaign => ({
  book: newBook('war', generate(200, rows, 'war', 1)),
  nights: [],
  library: [],
});

const CAMPAIGNS: Record<string, () => WholeCampaign> = {
  '300 rows': logOf(gameNights, 300),
  '50,000 rows of game nights': logOf(gameNights, 50_000),
  '100,000 rows of game nights': logOf(gameNights, 100_000),
  '100,000 rows of a brawl': logOf(campaign, 100_000),
  '100 closed nights of 500 rows, and 3,000 monsters': () => ({
    book: newBook('war', gameNights(40, 500, 'war', 0)),
    nights: Array.from({ length: 100 }, (_, at) => nightOf(newBook('war', gameNights(40, 500, 'war', at)), at + 1)),
    library: orThrow(convert(statBlocks(3000, 1))).creatures.map(({ entry, text }, at) => ({
      id: `${at}`,
      entry,
      text,
    })),
  }),
};

/** Gives the milliseconds that it took. */
async function saveOrOpen(step: string, name: string, file: string): Promise<number> {
  const whole = step === 'save' ? CAMPAIGNS[name]!() : undefined;
  const start = performance.now();
  if (whole) writeFileSync(file, await writeCampaignFile(whole, { site: 'https://localhost/' }));
  const opened = whole ? undefined : await readCampaignFile(readFileSync(file));
  const milliseconds = performance.now() - start;
  if (opened) assert.deepEqual(opened.book.log, CAMPAIGNS[name]!().book.log);
  return milliseconds;
}

/** Each step is a first call, in a process of its own that fails if it outgrows the heap. */
export async function benchFiles(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'woundbook-'));
  const file = join(folder, 'campaign.xlsx');
  const rows = Object.keys(CAMPAIGNS).map((name) => {
    const times = ['save', 'open'].map((step) => {
      const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, import.meta.filename, step, name, file];
      return formatTime(Number(execFileSync(process.execPath, args, { encoding: 'utf8' })));
    });
    return [name, ...times, `${(statSync(file).size / 1e6).toFixed(2)} MB`];
  });
  rmSync(folder, { recursive: true });
  const table = markdownTable(['Campaign', 'Save', 'Open', 'File'], rows);
  console.log(`\n## Workbooks, in a heap of ${HEAP_MEGABYTES} MB\n\n${table}`);
}

if (import.meta.main) console.log(await saveOrOpen(...(process.argv.slice(2) as [string, string, string])));
