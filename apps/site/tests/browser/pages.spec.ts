import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

/** One page of each kind. The calculators and the playground have tests of their own. */
const PAGES = [
  '',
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
  '404.html',
];

for (const path of PAGES)
  test(`/${path} is accessible in both themes, fits the window and asks no other host`, async ({ page, baseURL }) => {
    const faults: string[] = [];
    page.on('request', (request) => {
      if (!request.url().startsWith(baseURL ?? '') && !request.url().startsWith('data:')) faults.push(request.url());
    });
    page.on('response', (response) => {
      if (response.status() >= 400) faults.push(response.url());
    });
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(path);
    const violations = async (axe: AxeBuilder) =>
      // No page has a frame, and the legacy mode saves opening a second page for each run.
      (await axe.setLegacyMode().analyze()).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
    const options = { resultTypes: ['violations' as const] };

    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    expect(await violations(new AxeBuilder({ page }).options(options))).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    // Only colours differ between the themes.
    expect(
      await violations(new AxeBuilder({ page }).options(options).withRules(['color-contrast', 'link-in-text-block'])),
    ).toEqual([]);

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      page.viewportSize()?.width ?? 0,
    );
    expect(faults).toEqual([]);
  });

test('an address with no page says so, and leads back', async ({ page }) => {
  expect((await page.goto('rules/no-such-page/'))?.status()).toBe(404);
  await page.getByRole('link', { name: 'front page' }).click();
  await expect(page.getByRole('form', { name: 'Damage calculator' })).toBeVisible();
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
  await search.getByRole('link').nth(1).click();
  await expect(page).toHaveURL(/#war\.critical$/);
  await expect(page.getByRole('heading', { name: 'Critical hits' })).toBeInViewport();
});

test('a search that cannot load says so', async ({ page }) => {
  await page.route('**/pagefind/**', (route) => route.abort());
  await page.goto('');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('crit');

  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Search could not be loaded');
});

test('an example on a function’s page opens in the playground', async ({ page, isMobile }) => {
  test.skip(isMobile, 'The playground is slow to load, and has tests of its own on a phone.');
  await page.goto('functions/wounds_after/');
  await page.getByRole('link', { name: 'Try it' }).first().click();
  await expect(page.locator('.play-said')).toHaveText('A3 shows 19', { timeout: 30_000 });
});
