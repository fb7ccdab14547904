import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { choose, clipboard, field, figures, onDesktop, open, pools, press, test, unfold } from './calculator.ts';

onDesktop();

const openFile = (page: Page, name: string, content: Buffer | string) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });

test('Con 16 and 47 (5d10+20) make 32 wounds, and 32 vigor or 27 without the extra points', async ({ page }) => {
  await open(page, 'calculators/creature/');
  await field(page, 'creature.con').fill('16');
  await field(page, 'creature.hitDice').fill('5d10+20');
  await field(page, 'creature.hp').fill('47');
  await expect(figures(page)).toHaveText(['32', '32', '48', '64']);

  await unfold(page, 'Rulings');
  await page.getByLabel('Extra hit points').selectOption('drop');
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
  await expect(field(page, 'creature.name')).toHaveValue('Ash Wyrm', { timeout: 30_000 });
  await field(page, 'roll.damage').fill('15');
  await expect(pools(page)).toHaveText(['95/110', '72/72']);
});

test('a creature with no AC is attacked at AC 10, and the link says so', async ({ page }) => {
  await open(page, 'calculators/creature/');
  await page.getByRole('link', { name: 'Attack it, at AC 10' }).click();

  await expect(field(page, 'creature.ac')).toHaveValue('10', { timeout: 30_000 });
  await expect(page.getByRole('heading', { name: 'Critical' })).toBeVisible();
});

test('a CSV opens, and its download is safe and opens to the same numbers', async ({ page }) => {
  const cells = page.getByRole('region', { name: 'The creatures' }).locator('tbody :is(th, td)');
  const expected = ['=1+1', '13', '11', '24', 'Husk', '26', '26', '20'];
  const csv = 'Name;HD;HP;Con;Init;Attack\n=1+1;2d10+2;13;12;-1;+1 sword +14/+9 (1d8+1)\nHusk;4d8;26;-;+2;';
  await open(page, 'calculators/creature/');
  await choose(page, 'Open a file');
  await openFile(page, 'foes.csv', csv);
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

  await press(page, 'Close foes.csv');
  await expect(cells).toHaveCount(0);
  await openFile(page, 'roster.csv', saved);
  await expect(cells).toHaveText(expected);
});

test('a large file can be searched, and stays out of links, reloads and the next search', async ({ page }) => {
  const rows = Array.from({ length: 4_000 }, (_, at) => `Beast ${at + 1},2d8,${(at % 20) + 1},a secret`);
  await open(page, 'calculators/creature/#mode=file');
  await openFile(page, 'all.csv', ['Name,HD,Con,My notes', ...rows].join('\n'));
  await expect(page.getByRole('heading', { name: '4,000 creatures' })).toBeVisible();
  await page.getByLabel('Find by name').fill('beast 3997');
  await press(page, 'Beast 3997');
  await expect(pools(page)).toHaveText(['9/9', '34/34']);
  await expect(page.getByRole('button', { name: 'Copy as Excel formula' })).toBeDisabled();

  await choose(page, 'Paste stat blocks');
  await expect(page.getByRole('button', { name: 'Barrow Sentinel' })).toBeVisible();
  await choose(page, 'Open a file');
  await press(page, 'Beast 2');
  await expect(pools(page)).toHaveText(['9/9', '4/4']);
  await press(page, 'Edit it');
  await press(page, 'Copy link');
  await expect.poll(() => clipboard(page)).toContain('creature.name=Beast+2');
  expect(await clipboard(page)).not.toMatch(/secret|all\.csv|Beast\+3/);
  await expect(page).toHaveURL(await clipboard(page));
  await page.reload();
  await expect(pools(page)).toHaveText(['9/9', '4/4']);
});

test('an XML file opens, and a stat block shows what is run and what is left out', async ({ page }) => {
  await open(page, 'calculators/creature/#mode=file');
  const character = '<character name="Zoë"><health hitdice="2d8" hitpoints="9"/></character>';
  await openFile(page, 'zoe.xml', `<?xml version="1.0"?><document><public>${character}</public></document>`);
  await expect(page.locator('.calc-answer')).toContainText('Zoë');

  await choose(page, 'Paste stat blocks');
  const attacks = 'Special Attacks breath weapon (30-ft. cone, 6d6 acid, Reflex DC 18 half), petrifying gaze';
  await field(page, 'text').fill(
    `Drake CR 7\nAC 21\nhp 94 (9d12+36)\nFort +10, Ref +6, Will +7\n${attacks}\nStr 21, Con 18`,
  );
  await expect(page.locator('[data-ability="actions"]')).toContainText('6d6 acid');
  await expect(page.locator('[data-ability="leftOut"]')).toContainText('petrifying gaze');
});

test('a refused file leaves no answer and no download', async ({ page }) => {
  await open(page, 'calculators/creature/#mode=file');
  await openFile(page, 'imp.csv', 'Name,HD,Con\nImp,2d8,10');
  await expect(pools(page)).toHaveCount(2);
  await openFile(page, 'broken.xlsx', Buffer.from([0x50, 0x4b, 3, 4, 0xff, 0xfe, 0]));

  await expect(page.getByRole('alert')).toContainText('broken.xlsx');
  await expect(page.locator('.calc-answer')).toHaveCount(0);
});

test('a Max Vigor of 0 is no blank, and a creature below one Hit Die is told why it has none', async ({ page }) => {
  await open(page, 'calculators/creature/#creature.maxVigor=0');
  await expect(pools(page)).toHaveText(['0/0', '28/28']);

  await open(page, 'calculators/creature/#creature.hitDice=1/2 d8&creature.hp=2&creature.class=');
  await expect(page.locator('.calc-steps')).toContainText('less than one Hit Die has no vigor');
  await field(page, 'creature.con').fill('0');
  await expect(field(page, 'creature.con')).not.toHaveAccessibleDescription(/blank;/);
});
