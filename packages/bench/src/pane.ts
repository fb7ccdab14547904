import assert from 'node:assert/strict';
import { chromium, type Browser, type Page } from '@playwright/test';
import type { RuleSetId } from '@woundbook/engine';
import { launchOptions, serve } from '@woundbook/testing/browser';
import { DIST } from '@woundbook/excel-addin/testing/bundle';
import { campaignBook, openPane } from '@woundbook/excel-addin/testing/pane';
import { campaign } from './campaigns.ts';
import { median, printRows, type Row } from './measure.ts';

export const LIMIT = { name: 'the limit', milliseconds: 100 };
export const SLOWDOWN = 4;
const REPEATS = 5;

interface Size {
  readonly creatures: number;
  readonly rows: number;
  readonly rules: RuleSetId;
}

const SIZES: readonly Size[] = [
  { creatures: 12, rows: 300, rules: 'wv' },
  { creatures: 12, rows: 300, rules: 'war' },
  { creatures: 200, rows: 10_000, rules: 'war' },
];

/**
 * Runs in the page. Times each edit from its event until the frame that shows its answer has been drawn,
 * less the wait for the stand-in for Excel, which is in another process and is not what is being measured.
 */
export async function playTurn(damage: number): Promise<Record<string, number>> {
  const page = globalThis as unknown as { excelSync: (batch: string) => Promise<string> };
  const { excelSync } = page;
  let [waited, pending, since] = [0, 0, 0];
  // Calls may overlap, so the wait is the time during which any is pending.
  page.excelSync = async (batch) => {
    if (pending++ === 0) since = performance.now();
    return excelSync(batch).finally(() => {
      if (--pending === 0) waited += performance.now() - since;
    });
  };
  const find = <T extends HTMLElement>(selector: string) => document.querySelector<T>(selector)!;
  const times: Record<string, number> = {};

  async function time(name: string, edit: () => void, answered: () => unknown): Promise<void> {
    // Lets what the last edit left to do, such as Snapshot and the check of the formulas, finish first.
    do {
      waited = 0;
      await new Promise((resolve) => setTimeout(resolve, 1200));
    } while (waited > 0 || pending > 0);
    if (answered()) throw new Error(`"${name}" was answered before it was asked`);
    const start = performance.now();
    await new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!answered()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      edit();
    });
    times[name] = performance.now() - start - waited;
  }

  const target = find('.creature .pick');
  await time(
    'Pick a creature',
    () => target.click(),
    () => target.ariaPressed === 'true',
  );
  const input = find<HTMLInputElement>('.dock input');
  const type = () => Object.assign(input, { value: String(damage) }).dispatchEvent(new Event('input'));
  await time('Preview a hit', type, () => find('.preview').textContent.includes(`it for ${damage}:`));
  const logged = () => find('.last').textContent.includes(`it for ${damage}:`);
  await time('Log it', () => input.form?.requestSubmit(), logged);
  const turn = find('.turn').textContent;
  await time(
    'Next turn',
    () => find('.turn-bar .primary').click(),
    () => find('.turn').textContent !== turn,
  );
  const undone = () => find('.last').textContent.includes('Undone');
  await time('Undo', () => find('.last > button').click(), undone);
  page.excelSync = excelSync;
  return times;
}

async function open(browser: Browser, url: string, { creatures, rows, rules }: Size): Promise<Page> {
  const { roster, log } = campaign(creatures, rows, rules, rows);
  const page = await browser.newPage({ viewport: { width: 350, height: 700 } });
  const { host } = await openPane(page, url, await campaignBook(rules, { roster, log }));
  await page.getByRole('button', { name: 'Roll initiative' }).click({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Start the fight' }).click();
  await page.getByRole('button', { name: 'Next turn' }).waitFor({ timeout: 120_000 });
  assert.deepEqual(host.misuses, []);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

export async function benchPane(): Promise<void> {
  const [server, browser] = await Promise.all([serve(DIST), chromium.launch(launchOptions)]);
  const rows: Row[] = [];
  try {
    for (const size of SIZES) {
      const page = await open(browser, server.url, size);
      const turns: Record<string, number>[] = [];
      for (let at = 0; at < REPEATS; at++) turns.push(await page.evaluate(playTurn, at + 1));
      for (const edit of Object.keys(turns[0]!)) {
        const milliseconds = median(turns.map((turn) => turn[edit]!));
        const work = `${edit}: ${size.creatures} creatures, ${size.rows.toLocaleString('en-US')} rows, ${size.rules}`;
        rows.push({ work, ours: { name: 'Woundbook', milliseconds }, peer: LIMIT, target: { timesAsLong: 1 } });
      }
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  printRows(`The task pane, with the CPU slowed ${SLOWDOWN} times`, rows);
}
