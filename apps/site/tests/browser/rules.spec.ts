import { gzipSync } from 'node:zlib';
import { expect, test, type Page } from '@playwright/test';
import { listRuleSets } from '@woundbook/engine';
import { RULE_SLUGS } from '@woundbook/ui/addresses';

const example = (page: Page, id: string) => page.locator(`[data-example="${id}"]`);

test('an example follows what is typed, and says what is wrong beside the field', async ({ page }) => {
  await page.goto('rules/wounds-and-vigor/#wv.critical');
  const critical = example(page, 'wv.critical');
  const damage = critical.getByLabel('Multiplied damage');
  await damage.fill('31');
  await expect(critical).toContainText('27 vigor and 4 wounds, then 3 more wounds');
  await critical.getByLabel('Critical', { exact: true }).selectOption('×2');
  await expect(critical.locator('[data-pool=wounds]')).toContainText('22/28');

  await damage.fill('lots');
  await expect(damage).toHaveAccessibleDescription(/"lots"/);
  await expect(damage).toHaveValue('lots');
  await expect(critical.locator('.wb-pools')).toBeHidden();
  await damage.fill('10');
  await expect(critical.locator('[data-pool=wounds]')).toContainText('26/28');
});

test('a switch flips in its example, even before the engine has loaded', async ({ page }) => {
  await page.goto('rules/wounds-and-armor/#war.critical');
  const critical = example(page, 'war.critical');
  await expect(critical.locator('[data-pool=wounds]')).toContainText('18/28');
  await critical.getByLabel('extra-dice').selectOption('added');
  await expect(critical.locator('[data-pool=wounds]')).toContainText('21/28');
  await expect(critical.getByLabel('extra-dice')).toHaveValue('added');
});

test('an example speaks of the field in view, and shows nothing impossible', async ({ page }) => {
  await page.goto('rules/wounds-and-vigor/');
  const damage = example(page, 'wv.damage').getByLabel('Damage');
  await damage.fill('45000');
  await expect(damage).toHaveAccessibleDescription('Damage is "45000"; expected a whole number from 0 to 999.');

  await example(page, 'wv.con-damage').getByLabel('Con damage').fill('15');
  await expect(example(page, 'wv.con-damage').locator('[aria-live] .wb-error')).toContainText('from 0 to 14');

  await example(page, 'wv.healing').getByLabel('Its dice').fill('1d8');
  await example(page, 'wv.healing').getByLabel('Aimed at').selectOption('vigor');
  await expect(example(page, 'wv.healing').locator('[data-pool=vigor]')).toContainText('4/27');
});

test('an example that cannot load drops its old answer, and says so', async ({ page }) => {
  await page.goto('rules/wounds-and-vigor/');
  await page.route('**/*.js', (route) => route.abort());
  await example(page, 'wv.damage').getByLabel('Damage').fill('5');

  await expect(example(page, 'wv.damage').locator('.wb-outcome')).toHaveText(/^This example could not be loaded/);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the rules and their examples still read', async ({ page }) => {
    await page.goto('rules/wounds-and-vigor/#wv.damage');
    await expect(example(page, 'wv.damage').getByText('Hit for 31: 27 vigor and 4 wounds.')).toBeVisible();
    await page.getByLabel('Show the examples').uncheck();
    await expect(example(page, 'wv.damage')).toBeHidden();
  });
});

for (const set of ['wounds-and-vigor', 'wounds-and-armor', 'common'])
  test(`the page of ${set} loads at most 60 kB of gzipped script before it is touched`, async ({ page }) => {
    const loaded: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (/\.m?js$/.test(response.url())) loaded.push(response.body());
    });
    await page.goto(`rules/${set}/`);
    // Search loads its script when the page falls idle, which counts.
    await page.locator('.pagefind-ui').waitFor({ state: 'attached' });
    await page.locator('main footer').scrollIntoViewIfNeeded();
    await page.waitForLoadState('networkidle');
    const inline = await page.evaluate(() => [...document.scripts].map(({ text }) => text).join(''));
    const bytes = [inline, ...(await Promise.all(loaded))].reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(loaded.length).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });

for (const set of listRuleSets().map(({ id }) => RULE_SLUGS[id]))
  test(`the GM screen for ${set} prints on one page`, async ({ page, isMobile }) => {
    test.skip(isMobile, 'Paper is the same at any width.');
    await page.goto(`rules/screen/${set}/`);
    await page.evaluate(() => document.fonts.ready);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format, landscape: true })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
    }
  });
