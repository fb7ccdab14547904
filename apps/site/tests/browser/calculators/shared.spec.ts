import { expect } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { choose, clipboard, field, onDesktop, open, pools, press, test, unfold } from './calculator.ts';

const STATES = [
  'creature/',
  'creature/#mode=paste&text=Name,HD,Con%0AImp,2d8,lots%0AOgre,6d8,16',
  'attack/#rules=war&roll.attack=5&bystander=yes',
  'attack/#mode=series&step=2',
  'recovery/#lost.wounds=many&what=1',
  'recovery/',
  'odds/',
  'odds/#mode=encounter',
  'dice/#creature.immune=fier',
];

test('each calculator is accessible and fits the window, with an answer or a problem', async ({ page }) => {
  test.setTimeout(300_000);
  for (const path of STATES)
    await test.step(path, async () => {
      // A change of fragment alone would leave the last state's folds open.
      await page.goto('about:blank');
      await open(page, `calculators/${path}`);
      await unfold(page, 'Rulings');
      if (await page.locator('.calc-answer .calc-chart').count()) {
        await expect(page.locator('.calc-chart svg')).toBeVisible();
        await unfold(page, 'Figures as a table');
      }
      await expectAccessible(page);
    });
});

test('the index leads to every calculator', async ({ page }) => {
  await page.goto('calculators/');
  await expect(page.locator('main a.wb-card')).toHaveCount(7);
  await expectAccessible(page);
  await page.locator('main').getByRole('link', { name: 'Resolve an attack' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Resolve an attack');
});

test.describe(() => {
  onDesktop();

  test('a copied link, and a reload, open on the same answer', async ({ page, context }) => {
    await open(page, 'calculators/attack/');
    await choose(page, 'Wounds and Armor');
    await field(page, 'creature.name').fill('Bo & "Jo" #1');
    await field(page, 'roll.damage').fill('33');
    await press(page, 'Copy link');
    await expect(page.getByText('Link copied.')).toBeVisible();
    const link = await clipboard(page);
    await expect(page).toHaveURL(link);

    await page.reload();
    await expect(pools(page)).toHaveText(['7/40', '22/28']);
    const other = await context.newPage();
    await open(other, link);
    await expect(field(other, 'creature.name')).toHaveValue('Bo & "Jo" #1');
    await expect(pools(other)).toHaveText(['7/40', '22/28']);
  });

  test('bad values in an address stay in their fields, each with its message', async ({ page }) => {
    await open(page, 'calculators/attack/#rules=gurps&creature.resist=<b>fire&colour=red');

    await expect(page.getByRole('alert')).toContainText('"colour"');
    await expect(page.locator('#rules-problem')).toHaveText('Rules is "gurps"; expected one of: wv, war, hp.');
    const resist = field(page, 'creature.resist');
    await expect(resist).toHaveValue('<b>fire');
    await expect(resist).toHaveAccessibleDescription(/^Resist is "<b>fire"/);

    await choose(page, 'Wounds and Vigor');
    await resist.fill('');
    await resist.pressSequentially('fire 5');
    await expect(resist).toHaveValue('fire 5');
    await expect(page.locator('.calc-answer')).toHaveAttribute('data-stale', 'false');
  });

  test('a mistake takes the answer out of use until it is mended, and loses nothing', async ({ page }) => {
    await open(page, 'calculators/attack/#roll.damage=33');
    await field(page, 'creature.con').fill('tough');
    await expect(field(page, 'creature.con')).toHaveAccessibleDescription(/^Con is "tough"/);
    await expect(page.locator('.calc-answer')).toHaveCount(0);

    await field(page, 'creature.con').fill('15');
    await expect(pools(page)).toHaveText(['0/30', '24/30']);
  });

  test('a word that is passed over is named beside the fields', async ({ page }) => {
    await open(page, 'calculators/dice/#creature.immune=fier');

    await expect(page.locator('.calc-fields .calc-caveat')).toContainText(/fier.*fire/);
  });

  test('a page that opens with a problem shows no answer, not the example’s', async ({ page }) => {
    await open(page, 'calculators/creature/#creature.con=lots');

    await expect(page.locator('.calc-blocked')).toBeVisible();
    await expect(page.locator('.calc-answer')).toHaveCount(0);
  });

  test('the skip link leaves the fields alone', async ({ page }) => {
    await open(page, 'calculators/dice/#total=12');
    await page.getByRole('link', { name: 'Skip to content' }).press('Enter');

    await expect(page).toHaveURL(/#total=12$/);
    await expect(field(page, 'total')).toHaveValue('12');
  });

  test('Plot is fetched only for a chart, and Univer by no calculator', async ({ page }) => {
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(request.url()));
    const heavy = () => scripts.flatMap((url) => /\/(plot|grid)\.[^/]*\.js$/.exec(url)?.[1] ?? []);

    await open(page, 'calculators/attack/');
    await open(page, 'calculators/creature/');
    expect(heavy()).toEqual([]);
    await open(page, 'calculators/dice/');
    await expect.poll(heavy).toEqual(['plot']);
  });
});
