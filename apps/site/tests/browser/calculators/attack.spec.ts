import { expect } from '@playwright/test';
import { evaluateRecords } from '../../evaluate.ts';
import { choose, clipboard, field, open, pools, press, test, unfold } from './calculator.ts';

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

test('a series can be edited, stepped through and played', async ({ page }) => {
  await open(page, 'calculators/attack/#roll.attack=10&roll.damage=8');
  await press(page, 'Add this hit to the series');
  await expect(pools(page)).toHaveText(['0/30', '3/28']);

  await press(page, 'Remove row 2');
  await expect(field(page, 'hit.2.event')).toHaveValue('heal');
  await expect(pools(page)).toHaveText(['2/30', '28/28']);
  await page.getByLabel('Rows applied').fill('1');
  await expect(pools(page)).toHaveText(['17/30', '28/28']);
  await press(page, 'Play');
  await expect(pools(page)).toHaveText(['2/30', '28/28'], { timeout: 10_000 });
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});
