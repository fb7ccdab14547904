import { expect } from '@playwright/test';
import { choose, clipboard, figures, open, press, test, unfold } from './calculator.ts';

test('2d6 reaches 10 six times in 36, and a d20 eleven times in 20', async ({ page }) => {
  await open(page, 'calculators/dice/');
  await page.getByRole('textbox', { name: 'Dice 1' }).fill('2d6');
  await page.getByRole('textbox', { name: 'Dice 2' }).fill('d20');
  await page.getByLabel('The total to reach').fill('10');
  await expect(figures(page)).toHaveText(['16.67%', '55.00%']);

  await press(page, 'Remove dice 2');
  await expect(page.locator('.calc-chart [aria-label="rect"] rect')).toHaveCount(11);
  await choose(page, 'At least');
  await unfold(page, 'Figures as a table');
  await expect(page.getByRole('row', { name: '7 58.33%' })).toBeVisible();
  await press(page, 'Copy as Excel formula');
  await expect.poll(() => clipboard(page)).toBe('=DICE_CHANCE("2d6", 10)');
});

test('dice that cannot be read are named beside their field', async ({ page }) => {
  await open(page, 'calculators/dice/#dice.2.notation=2d');

  await expect(page.getByRole('textbox', { name: 'Dice 2' })).toHaveValue('2d');
  await expect(page.getByRole('textbox', { name: 'Dice 2' })).toHaveAccessibleDescription(/"2d"/);
});

test('four dice’s percentages each keep to their own room', async ({ page }) => {
  await open(page, 'calculators/dice/#dice=4&dice.3.notation=3d4%2B7&dice.4.notation=4d6');

  await expect(figures(page)).toHaveCount(4);
  expect(await figures(page).evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth))).toEqual([]);
});

test('removing the last row hands the focus on', async ({ page }) => {
  await open(page, 'calculators/dice/');
  await page.getByRole('button', { name: 'Remove dice 2' }).press('Enter');

  await expect(page.getByRole('button', { name: 'Add dice' })).toBeFocused();
});
