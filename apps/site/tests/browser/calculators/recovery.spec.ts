import { expect } from '@playwright/test';
import { choose, field, figures, onDesktop, open, pools, test, unfold } from './calculator.ts';

onDesktop();

test('12 wounds take 12 nights, 6 days in bed at level 5, or 3 with magic', async ({ page }) => {
  await open(page, 'calculators/recovery/');
  await page.getByLabel('Wounds lost').fill('12');
  await expect(figures(page)).toHaveText(['12', '6', '3']);
  await expect(pools(page)).toHaveText(['12/30', '16/28']);
  await expect(page.locator('.calc-chart [aria-label="line"] path')).toHaveCount(3);
  await unfold(page, 'Figures as a table');
  await expect(page.getByRole('row', { name: 'Bed rest 2 20' })).toBeVisible();

  await field(page, 'care.1.details').fill('wounds');
  await expect(pools(page)).toHaveText(['0/30', '18/28']);
  await expect(figures(page)).toHaveText(['10', '5', '3']);
});

test('at Con 12, 6 wounds take 10 treated weeks at 60% each', async ({ page }) => {
  await open(page, 'calculators/recovery/');
  await choose(page, 'Wounds and Armor');
  await field(page, 'creature.con').fill('12');
  await page.getByLabel('Wounds lost').fill('6');
  await page.getByLabel('HP lost').fill('12');

  await expect(figures(page)).toHaveText(['514.3', '70', '2']);
  await expect(page.locator('[data-tile="Treated"]')).toContainText('10 weeks');
});
