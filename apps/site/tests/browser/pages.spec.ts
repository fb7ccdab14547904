import { expect, test as bare } from '@playwright/test';
import { violations } from '@woundbook/testing/accessible';
import { expectAccessible, expectWhollyAccessible } from './accessible.ts';
import { onDesktop, test } from './calculators/calculator.ts';

/** One page of each kind. The calculators and the playground have tests of their own. */
const PAGES = [
  'rules/wounds-and-armor/',
  'rules/common/',
  'rules/compare/',
  'rules/screen/wounds-and-armor/',
  'downloads/',
  'functions/',
  'functions/wounds_track/',
  'reference/log/',
  'reference/switches/',
  'manual/engine/',
  'manual/gm-guide/',
  'api/engine/',
  'api/engine/functions/track/',
  'api/engine/interfaces/campaign/',
];

/** One for each frame: with no sidebar, with one, and with an outline too. */
const FRAMES = ['', '404.html', 'rules/'];

// One visit takes them all in, since a fresh browser for each costs more than its scan.
test('each kind of page is accessible, fits the window and asks no other host', async ({ page }) => {
  test.setTimeout(300_000);
  for (const path of [...PAGES, ...FRAMES])
    await test.step(`/${path}`, async () => {
      await page.goto(path);
      await (FRAMES.includes(path) ? expectWhollyAccessible(page) : expectAccessible(page));
    });
});

test('the API’s tables need no scrolling', async ({ page }) => {
  await page.goto('api/engine/interfaces/opencampaign/');
  const widths = await page
    .locator('main table')
    .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
  expect(new Set(widths)).toEqual(new Set([0]));
});

test('search puts a rule first, and gives a function with an excerpt', async ({ page }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Search' }).click();
  const search = page.getByRole('dialog');
  await search.getByRole('textbox').fill('WOUNDS_AFTER');
  const result = search.getByRole('listitem').filter({ has: page.locator('a[href$="/functions/wounds_after/"]') });
  await expect(result.locator('mark').first()).toBeVisible();

  await search.getByRole('textbox').fill('critical hits');
  await expect(search.locator('.pagefind-ui__message')).toContainText('results for critical hits');
  await expect(search.locator('.pagefind-ui__result-title a[href*="/rules/"]').first()).toBeVisible();
  await expect(search.locator('.pagefind-ui__result-tags')).toHaveCount(0);
  expect(await violations(page, { within: 'site-search dialog' })).toEqual([]);
  await search.getByRole('link').nth(1).click();
  await expect(page).toHaveURL(/#war\.critical$/);
  await expect(page.getByRole('heading', { name: 'Critical hits' })).toBeInViewport();
});

test.describe(() => {
  onDesktop();

  bare('an address with no page says so, and leads back', async ({ page }) => {
    expect((await page.goto('rules/no-such-page/'))?.status()).toBe(404);
    await page.goto('rules/screen/');
    await expect(page).toHaveURL(/rules\/$/);
    await page.goto('404.html');
    await page.getByRole('link', { name: 'front page' }).click();
    await expect(page.getByRole('form', { name: 'Damage calculator' })).toBeVisible();
  });

  bare('a search that cannot load says so', async ({ page }) => {
    await page.route('**/pagefind/**', (route) => route.abort());
    await page.goto('');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('dialog').getByRole('textbox').fill('crit');

    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Search could not be loaded');
  });

  test('an example on a function’s page opens in the playground', async ({ page }) => {
    await page.goto('functions/wounds_after/');
    await page.getByRole('link', { name: 'Try it' }).first().click();
    await expect(page.locator('.play-said')).toHaveText('A3 shows 19', { timeout: 30_000 });
  });
});
