// Retakes the manual's pictures of the pane from the built add-in.
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import type { RuleSetId } from '@woundbook/engine';
import { launchOptions, serve } from '@woundbook/testing/browser';
import { DIST } from './bundle.ts';
import { campaignBook, openPane } from './pane.ts';

const [server, browser] = await Promise.all([serve(DIST), chromium.launch(launchOptions)]);
const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();

async function take(name: string, rules: RuleSetId, pose: (page: Page) => Promise<void>): Promise<void> {
  const colorScheme = rules === 'wv' ? 'light' : 'dark';
  const page = await browser.newPage({ viewport: { width: 340, height: 720 }, colorScheme });
  await openPane(page, server.url, await campaignBook(rules));
  await pose(page);
  await page.screenshot({ path: fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url)) });
  await page.close();
}

async function startWith(page: Page, order: readonly string[]): Promise<void> {
  await press(page, 'Roll initiative');
  for (const [at, name] of order.entries()) {
    await page.getByLabel(`Initiative of ${name}`).fill(String(27 - at));
    await page.keyboard.press('Enter');
  }
  await page.locator('.scroller').evaluate((list) => list.scrollTo(0, 0));
}

try {
  await take('pane-hit', 'wv', async (page) => {
    await press(page, /^Ash/);
    await page.keyboard.type('22');
  });
  await take('pane-due', 'wv', (page) => startWith(page, ['Reed Hound 1', 'Corvin', 'Dara']));
  await take('pane-attack', 'war', async (page) => {
    await startWith(page, ['Fen Brute', 'Bryn', 'Ash']);
    await press(page, 'Attack');
    await press(page, /^Bryn/);
    await page.keyboard.type('14\n15\n');
  });
  await take('pane-danger', 'war', async (page) => {
    await press(page, 'Danger');
    await press(page, 'Fight it out');
    await page.getByRole('region', { name: 'Plain hit points' }).waitFor();
  });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
