import { chromium } from '@playwright/test';
import type { LogEntry } from '@woundbook/engine';
import { launchOptions, serve } from '@woundbook/testing/browser';
import { newBook } from '@woundbook/workbook';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openTracker, withRows } from '../test/fixture.ts';
import { buildPage } from './build-page.ts';

// Times each action at 200 creatures and 10,000 rows, as four times the CPU time that the page spends.
const SLOWDOWN = 4;
const REPEATS = 7;

const soldier = {
  hitDice: '20d10+40',
  hp: 900,
  con: 14,
  ac: 18,
  fort: 5,
  ref: 4,
  will: 3,
  attack: 'axe +9/+4 (1d8+4)',
};
const names = Array.from({ length: 200 }, (_, at) => `${at < 100 ? 'Guard' : 'Raider'} ${(at % 100) + 1}`);
const log = [
  ...names.map((target, at): LogEntry => ({ target, event: 'initiative', amount: 1 + (at % 25) })),
  ...Array.from({ length: 9799 }, (_, at): LogEntry =>
    at % 100 === 99 ? { event: 'rounds', amount: 1 } : { target: names[(at * 7) % 200], amount: 1 + (at % 9) },
  ),
  { target: 'Guard 25', event: 'turn' } as const,
];
const roster = [
  { ...soldier, name: 'Guard', side: 'Party', count: 100 },
  { ...soldier, name: 'Raider', side: 'Foes', count: 100 },
];

const folder = await mkdtemp(join(tmpdir(), 'woundbook-timing-'));
await buildPage(folder);
const [server, browser] = await Promise.all([serve(folder), chromium.launch(launchOptions)]);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await openTracker(page, server.url, withRows(newBook('wv'), roster, log));
const devtools = await page.context().newCDPSession(page);
await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

/** Clicks the button with this text, or types in the form, and waits until the result has been painted. */
const perform = (step: string) =>
  page.evaluate(async (text) => {
    const field = document.querySelector<HTMLInputElement>('.entry input');
    const buttons = document.querySelectorAll<HTMLElement>(
      text === 'pick' ? '.pick' : '.tracker button:not(.pick, .initiative)',
    );
    const button = text === 'pick' ? buttons[6] : [...buttons].find((it) => it.textContent === text);
    if (text === 'Enter') field!.form!.requestSubmit();
    else if (button) button.click();
    else Object.assign(field!, { value: text }).dispatchEvent(new Event('input'));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  }, step);

async function cpuTime(): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

const ACTIONS = [
  ['Pick a creature', 'pick'],
  ['Type a hit', '12'],
  ['Log it', 'Enter'],
  ['Undo', 'Undo'],
  ['Redo', 'Redo'],
  ['Next turn', 'Next turn'],
  ['Open Attack', 'Attack'],
  ['Pick a target', 'pick'],
  ['Roll an attack', 'Enter'],
  ['Open Area', 'Area'],
  ['Pick 100 creatures', 'All Foes'],
  ['Type their damage', '3 fire'],
  ['Log the area effect', 'Enter'],
  ['Undo the area effect', 'Undo'],
  ['Open Rest', 'Rest'],
  ['Back to the fight', 'Fight'],
] as const;

// The page's own CPU time is scaled, since slowing the browser would also count whatever else the machine is doing.
const times = new Map<string, number[]>(ACTIONS.map(([name]) => [name, []]));
for (let round = 0; round < REPEATS; round++) {
  for (const [name, step] of ACTIONS) {
    const before = await cpuTime();
    await perform(step);
    times.get(name)?.push(SLOWDOWN * ((await cpuTime()) - before));
    await page.waitForTimeout(500);
  }
}
for (const [name, all] of times) {
  const median = all.toSorted((a, b) => a - b)[REPEATS >> 1]!;
  console.log(
    `${name.padEnd(22)} median ${median.toFixed(0).padStart(4)} ms, first ${all[0]!.toFixed(0).padStart(4)} ms`,
  );
}
await Promise.all([browser.close(), server.close(), rm(folder, { recursive: true })]);
