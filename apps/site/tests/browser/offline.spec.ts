import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serve } from '@woundbook/testing/browser';
import { siteAddress } from '../../src/address.ts';
import { offlineFiles } from '../../src/offline/files.ts';

const folder = process.env.SITE_DIR ?? 'dist';

test.use({ serviceWorkers: 'allow' });
test.skip(({ isMobile }) => isMobile, 'What is kept is the same at any width.');

test('what is kept offline is under 8 MB', () => {
  const bytes = offlineFiles(folder).reduce((sum, { url }) => sum + statSync(join(folder, url)).size, 0);
  expect(bytes).toBeLessThan(8_000_000);
});

test('after one visit to the front page, the rules, their examples, search and the tracker work offline', async ({
  page,
}) => {
  const server = await serve(folder, { base: siteAddress().pathname });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('diehard');
  await expect(page.locator('.pagefind-ui__result').first()).toBeVisible();
  await page.getByRole('list', { name: 'Rules' }).getByRole('link').first().click();
  await expect(page).toHaveURL(`${server.url}rules/wounds-and-vigor/#wv.diehard`);
  const example = page.locator('[data-example="wv.diehard"]');
  await example.getByLabel('Feat').selectOption('None');
  await expect(example).toContainText('Now unconscious');
  await example.getByRole('link', { name: 'Damage' }).click();
  await expect(page).toHaveURL(`${server.url}rules/wounds-and-vigor/#wv.damage`);

  await page.goto(`${server.url}tracker/`);
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await expect(page.getByRole('button', { name: 'Roll initiative' })).toBeVisible();

  await page.goto(`${server.url}playground/`);
  await expect(page.getByRole('heading', { name: 'This page needs a connection' })).toBeVisible();
});
