import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serve } from '@woundbook/testing/browser';
import { siteAddress } from '../../src/address.ts';
import { offlineFiles } from '../../src/offline/files.ts';

const folder = process.env.SITE_DIR ?? 'dist';

test.use({ serviceWorkers: 'allow' });
test.skip(({ isMobile }) => isMobile, 'What is kept is the same at any width.');

test('what is kept offline leaves out the playground', () => {
  const bytes = offlineFiles(folder).reduce((sum, { url }) => sum + statSync(join(folder, url)).size, 0);
  expect(bytes).toBeLessThan(8_000_000);
});

test('after one visit to the front page, the rules, their examples and search work offline', async ({ page }) => {
  const server = await serve(folder, { base: siteAddress().pathname });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('diehard');
  await page.locator('dialog a[href$="#wv.diehard"]').first().click();
  const example = page.locator('[data-example="wv.diehard"]');
  await example.getByLabel('Feat').selectOption('None');
  await expect(example).toContainText('Now unconscious');

  await page.goto(`${server.url}playground/`);
  await expect(page.getByRole('heading', { name: 'This page needs a connection' })).toBeVisible();
});
