import type { Page } from '@playwright/test';
import { formatTime, markdownTable, median } from './measure.ts';
import { inBuiltSite } from './site.ts';
import { statBlocks } from './workloads.ts';

const TARGETS = { first: 200, all: 5_000 };
const RUNS = 3;

/** Each encounter is one to four of a monster that the party has some chance against. */
function chapter(encounters: number, seed: number): string {
  const monsters = statBlocks(encounters * 8, seed).split('\n\n');
  return monsters
    .map((block) => ({ block, level: Number(/ CR (\d+)/.exec(block)?.[1]) }))
    .filter(({ level }) => level <= 8)
    .slice(0, encounters)
    .map(
      ({ block, level }, at) => `Encounter: Room ${at + 1}\n${block.replace(' CR ', ` (${Math.ceil(4 / level)}) CR `)}`,
    )
    .join('\n\n');
}

/** From the paste until the first figures, and then all of them, have been painted. */
function timePaste(page: Page, text: string) {
  return page.evaluate(async (value) => {
    const input = document.querySelector<HTMLTextAreaElement>('[name="chapter"]')!;
    input.value = value;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 250)));
    const start = performance.now();
    const painted = async (selector: string) => {
      await new Promise<void>((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector(`${selector}, .calc-blocked, [data-survey="failed"]`)) return;
          observer.disconnect();
          resolve();
        });
        observer.observe(input.closest('.calc')!, { subtree: true, attributes: true, childList: true });
      });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    };
    const shown = Promise.all([painted('[data-rough="true"] .adv-measures'), painted('[data-survey="done"]')]);
    input.dispatchEvent(new Event('input', { bubbles: true }));
    const times = await shown;
    const problem = document.querySelector('.calc .wb-error')?.textContent;
    if (problem) throw new Error(problem);
    return [...times, document.querySelectorAll('[data-encounter] .adv-fix').length];
  }, text);
}

/** The report's own example party, with its healer and caster, against chapters that differ each time. */
export function benchAdventure(): Promise<void> {
  return inBuiltSite(async (browser, site) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(`${site}calculators/adventure/`);
    await page.waitForSelector('[data-survey="done"]', { timeout: 120_000 });
    const table: string[][] = [];
    for (const encounters of [5, 30]) {
      const runs: number[][] = [];
      for (let nth = 1; nth <= RUNS; nth++) runs.push(await timePaste(page, chapter(encounters, nth)));
      const [first = 0, all = 0, fixes = 0] = [0, 1, 2].map((at) => median(runs.map((run) => run[at]!)));
      const met = first <= TARGETS.first && all <= TARGETS.all;
      table.push([String(encounters), String(fixes), formatTime(first), formatTime(all), met ? 'met' : 'MISS']);
    }
    const header = ['Encounters', 'With a fix', 'First figures', 'All', 'Within 200 ms and 5 s'];
    console.log(`\n## The adventure report, in the browser\n\n${markdownTable(header, table)}`);
  });
}
