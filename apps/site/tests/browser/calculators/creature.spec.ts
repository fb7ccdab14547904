import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { choose, field, figures, open, pools, press, test, unfold } from './calculator.ts';

test('Con 16 and 47 (5d10+20) make 32 wounds, and 32 vigor or 27 without the extra points', async ({ page }) => {
  await open(page, 'calculators/creature/');
  await field(page, 'creature.con').fill('16');
  await field(page, 'creature.hitDice').fill('5d10+20');
  await field(page, 'creature.hp').fill('47');
  await expect(figures(page)).toHaveText(['32', '32', '48', '64']);

  await unfold(page, 'Rulings');
  await page.getByLabel('extra-hit-points').selectOption('drop');
  await expect(figures(page)).toHaveText(['27', '32', '43', '59']);

  await choose(page, 'Wounds and Armor');
  await field(page, 'creature.size').fill('Huge');
  await expect(figures(page)).toHaveText(['47', '64']);
  await page.locator('.calc-steps').getByRole('link', { name: 'Wound points' }).click();
  await expect(page).toHaveURL(/rules\/wounds-and-armor\/#war\.wound-points$/);
});

test('a pasted stat block is converted, and can be attacked', async ({ page }) => {
  await open(page, 'calculators/creature/');
  await choose(page, 'Paste stat blocks');
  await field(page, 'text').fill('Ash Wyrm CR 20\nAC 30, touch 6\nhp 370 (20d10+260)\nStr 40, Dex 10, Con 36');
  await expect(pools(page)).toHaveText(['110/110', '72/72']);

  await page.getByRole('link', { name: 'Attack it' }).click();
  await expect(field(page, 'creature.name')).toHaveValue('Ash Wyrm');
  await field(page, 'roll.damage').fill('15');
  await expect(pools(page)).toHaveText(['95/110', '72/72']);
});

test('a CSV opens, and its download is safe and opens to the same numbers', async ({ page }) => {
  const openFile = (name: string, buffer: Buffer) =>
    page.getByLabel('Choose a CSV file').setInputFiles({ name, mimeType: 'text/csv', buffer });
  const cells = page.getByRole('region', { name: 'The creatures' }).locator('tbody :is(th, td)');
  const expected = ['=1+1', '13', '11', '24', 'Husk', '26', '26', '20'];
  const csv = 'Name;HD;HP;Con;Init;Attack\n=1+1;2d10+2;13;12;-1;+1 sword +14/+9 (1d8+1)\nHusk;4d8;26;-;+2;';
  await open(page, 'calculators/creature/');
  await choose(page, 'Open a CSV');
  await openFile('foes.csv', Buffer.from(csv));
  await expect(cells).toHaveText(expected);

  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download as CSV')]);
  const saved = await readFile(await download.path());
  expect(saved.toString()).toContain('+14/+9');
  expect(
    saved
      .toString()
      .split(/,|\r\n/)
      .filter((cell) => /^"?[=+\-@]/.test(cell)),
  ).toEqual(['-1']);

  await field(page, 'csv').fill('');
  await expect(field(page, 'csv')).toHaveAccessibleDescription(/no creature here yet/);
  await openFile('roster.csv', saved);
  await expect(page.locator('.calc-answer')).toHaveAttribute('data-stale', 'false');
  await expect(cells).toHaveText(expected);
});

test('a bestiary too long for a formula or an address says so, and can be searched', async ({ page }) => {
  const rows = Array.from({ length: 4_000 }, (_, at) => `Beast ${at + 1},2d8,${(at % 20) + 1}`);
  await open(page, 'calculators/creature/#mode=file');
  await page
    .getByLabel('Choose a CSV file')
    .setInputFiles({ name: 'all.csv', mimeType: 'text/csv', buffer: Buffer.from(['Name,HD,Con', ...rows].join('\n')) });
  await expect(page.getByRole('heading', { name: '4,000 creatures' })).toBeVisible();
  await page.getByLabel('Find by name').fill('beast 3997');
  await press(page, 'Beast 3997');

  await expect(pools(page)).toHaveText(['9/9', '34/34']);
  await expect(page.getByRole('button', { name: 'Copy as Excel formula' })).toBeDisabled();
  await press(page, 'Copy link');
  await expect(page.getByText('too much to keep in an address')).toBeVisible();
});
