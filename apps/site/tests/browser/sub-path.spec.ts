import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { serve } from '@woundbook/testing/browser';
import { BuiltSite } from '../built-site.ts';

test.use({ serviceWorkers: 'allow' });

test('built for a sub-path, the links hold, and examples, search and the tracker work offline', async ({
  page,
  isMobile,
}) => {
  test.skip(isMobile, 'Addresses are the same at any width.');
  test.setTimeout(300_000);
  const address = new URL('https://localhost/table/woundbook/');
  const folder = test.info().outputPath('site');
  await promisify(execFile)(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', folder], {
    env: { ...process.env, WOUNDBOOK_URL: address.href },
  });
  expect.soft(new BuiltSite(folder, address).faults()).toEqual([]);

  const server = await serve(folder, { base: address.pathname });
  try {
    await page.goto(server.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    await server.close();
  }

  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('diehard');
  await page.locator('dialog a[href$="#wv.diehard"]').click();
  await expect(page).toHaveURL(`${server.url}rules/wounds-and-vigor/#wv.diehard`);

  const example = page.locator('[data-example="wv.diehard"]');
  await example.getByLabel('Feat').selectOption('None');
  await expect(example).toContainText('Now unconscious');
  await example.getByRole('link', { name: 'Damage' }).click();
  await expect(page).toHaveURL(`${server.url}rules/wounds-and-vigor/#wv.damage`);

  await page.goto(`${server.url}tracker/`);
  await page.getByRole('button', { name: 'Try the sample' }).click();
  await expect(page.getByRole('button', { name: 'Roll initiative' })).toBeVisible();
});
