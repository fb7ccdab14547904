import type { Page } from '@playwright/test';
import { campaign } from './campaigns.ts';
import { median, printRows, type Row } from './measure.ts';
import { LIMIT, playTurn, SLOWDOWN } from './pane.ts';
import { inBuiltSite } from './site.ts';
import { statBlocks } from './workloads.ts';

const REPEATS = 5;

const SEARCHES = {
  Library: {
    work: 'Search 3,000 monsters',
    queries: ['horror 29', 'f', 'aberration 3-5', '12', 'outsider', '15+', 'nothing'],
  },
  Log: { work: 'Search 10,000 rows', queries: ['heal', '5000', 'fire', '7', 'crit', 'rounds', 'nothing'] },
};

/** From the input event until the frame that shows what was found has been drawn. */
function timeSearch(page: Page, query: string): Promise<number> {
  return page.evaluate(async (value) => {
    const view = document.querySelector('.view:not([hidden])')!;
    await new Promise((resolve) => setTimeout(resolve, 250));
    const [before, start] = [view.textContent, performance.now()];
    Object.assign(view.querySelector('input')!, { value }).dispatchEvent(new Event('input'));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (view.textContent === before) throw new Error(`Searching for "${value}" changed nothing`);
    return performance.now() - start;
  }, query);
}

/** The tracker over the browser's own database, whose writes are counted in. */
export function benchBrowser(): Promise<void> {
  return inBuiltSite(async (browser, site) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 800 }, serviceWorkers: 'block' });
    page.setDefaultTimeout(120_000);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const give = (name: string, text: string) =>
      page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
    const rows: Row[] = [];
    const record = (work: string, milliseconds: number) =>
      rows.push({ work, ours: { name: 'Woundbook', milliseconds }, peer: LIMIT, target: { timesAsLong: 1 } });

    await page.goto(`${site}tracker/`);
    await give('Long.json', JSON.stringify(campaign(12, 10_000, 'wv', 14).entries));
    await press('Library');
    await press('Bring in monsters');
    await give('Bestiary.txt', statBlocks(3000, 16));
    await press('Keep 3,000 in the library');
    await page.getByText('Kept 3,000').waitFor();
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    for (const [view, { work, queries }] of Object.entries(SEARCHES)) {
      await press(view);
      await page.getByRole('textbox', { name: /^Find/ }).waitFor();
      const times: number[] = [];
      for (const query of queries) times.push(await timeSearch(page, query));
      record(`${work}: the slowest of ${times.length}`, Math.max(...times));
    }
    for (const name of ['Fight', 'Roll initiative', 'Start the fight']) await press(name);
    const turns: Record<string, number>[] = [];
    for (let at = 0; at < REPEATS; at++) turns.push(await page.evaluate(playTurn, at + 1));
    for (const edit of Object.keys(turns[0]!))
      record(`${edit}: 12 creatures, 10,000 rows`, median(turns.map((turn) => turn[edit]!)));
    printRows(`The tracker in a browser, with the CPU slowed ${SLOWDOWN} times`, rows);
  });
}
