import { expect } from '@playwright/test';
import { evaluateRecords } from '../../evaluate.ts';
import { choose, clipboard, field, onDesktop, open, pools, press, test, unfold } from './calculator.ts';

onDesktop();

test('a x3 critical for 33 takes 30 vigor and 6 wounds, and its formula agrees', async ({ page }) => {
  await open(page, 'calculators/attack/');
  await page.getByLabel('Damage 6d6+18').fill('33');

  await expect(pools(page)).toHaveText(['0/30', '22/28']);
  await expect(page.locator('.calc-steps li').last()).toHaveText('3 more wounds Critical hits');
  await expect(page.locator('.calc-body rect')).toHaveCount(100);
  await expect(page.locator('.calc-body .lost')).toHaveCount(21);
  await press(page, 'Copy as Excel formula');
  await expect(page.getByText('Formula copied.')).toBeVisible();
  expect(evaluateRecords(await clipboard(page))).toMatchObject([{ Name: 'Maren', Vigor: 0, Wounds: 22 }]);
});

test('a total between touch and full AC grazes, and scatters by its d8', async ({ page }) => {
  await open(page, 'calculators/attack/');
  await choose(page, 'Wounds and Armor');
  await press(page, '5, graze');
  await page.getByLabel('Scatter d8').fill('3');

  await expect(page.getByRole('heading', { name: 'Graze' })).toBeVisible();
  await expect(page.locator('.calc-scatter .struck')).toHaveText('3');
  await expect(page.locator('.calc-steps')).toContainText('It glances off to the left');
  await expect(pools(page)).toHaveText(['40/40', '28/28']);
});

test('it rolls for the reader, and uses the dice that it shows', async ({ page }) => {
  await open(page, 'calculators/attack/#creature.hp=90');
  await press(page, 'Roll for me');
  await expect(page.getByLabel('Attack d20')).toHaveValue('');
  await expect(page.getByLabel('Attack d20')).toHaveAttribute('placeholder', /^rolled \d+$/);

  await page.getByLabel('Attack d20').fill('15');
  const rolled = await page.getByLabel('Damage 2d6+6').getAttribute('placeholder');
  await expect(pools(page)).toHaveText([`${80 - Number(rolled?.split(' ')[1])}/80`, '28/28']);
});

test('the target can be filled from a stat block', async ({ page }) => {
  await open(page, 'calculators/attack/#roll.attack=10&roll.damage=13');
  await unfold(page, 'Fill from a stat block');
  await page
    .getByLabel('Stat block', { exact: true })
    .fill('Imp CR 2\nAC 15, touch 12\nhp 16 (3d10)\nDR 5/silver\nStr 10, Dex 10, Con 10');

  await expect(field(page, 'creature.dr')).toHaveValue('5/silver');
  await expect(pools(page)).toHaveText(['8/16', '20/20']);
});

test('a stat block stops speaking for a creature that is then changed by hand', async ({ page }) => {
  await open(page, 'calculators/attack/');
  await unfold(page, 'Fill from a stat block');
  await page
    .getByLabel('Stat block', { exact: true })
    .fill('Troll CR 5\nAC 16\nhp 63 (6d8+36)\nStr 21, Dex 14, Con 23');
  await expect(page.getByText('Filled in Troll.')).toBeVisible();

  await field(page, 'creature.name').fill('Ogre');
  await expect(page.getByText('Filled in Troll.')).toBeHidden();
});

test('a hit added to the series replaces the example’s hits, follows the reader’s own, and outlasts a change of rules', async ({
  page,
}) => {
  await open(page, 'calculators/attack/#rules=war&roll.attack=10&roll.damage=8');
  await press(page, 'Add this hit to the series');
  await expect(page).toHaveURL(/series/);
  await page.reload();
  await expect(pools(page)).toHaveText(['32/40', '28/28']);
  await choose(page, 'Wounds and Vigor');
  await expect(pools(page)).toHaveText(['22/30', '28/28']);

  await choose(page, 'One attack');
  await press(page, 'Add this hit to the series');
  await expect(pools(page)).toHaveText(['14/30', '28/28']);
});

test('a series can be edited, stepped through and played', async ({ page }) => {
  await open(page, 'calculators/attack/#mode=series');
  await press(page, 'Remove row 2');
  await expect(field(page, 'hit.2.event')).toHaveValue('heal');
  await expect(pools(page)).toHaveText(['10/30', '28/28']);
  await page.getByLabel('Rows applied').fill('1');
  await expect(pools(page)).toHaveText(['17/30', '28/28']);
  await press(page, 'Play');
  await expect(pools(page)).toHaveText(['10/30', '28/28'], { timeout: 10_000 });
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('the chosen swing does not outlive its attack', async ({ page }) => {
  await open(page, 'calculators/attack/#attack=sword %2B11/%2B6/%2B1 (1d8)&swing=3');
  await field(page, 'attack').fill('axe +9/+4 (1d8)');

  await expect(field(page, 'swing')).toHaveValue('1');
});
