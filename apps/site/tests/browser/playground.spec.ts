import { expect, type Page } from '@playwright/test';
import { ROWS } from '../../src/playground/workbook.ts';
import { expectAccessible, open, press, test } from './calculators/calculator.ts';

const said = (page: Page) => page.locator('.play-said');

async function select(page: Page, cell: string): Promise<void> {
  await page.getByLabel('Cell', { exact: true }).fill(cell);
  await page.getByLabel('Cell', { exact: true }).press('Enter');
  await expect(said(page)).toContainText(`${cell} `);
}

async function enter(page: Page, cell: string, content: string): Promise<void> {
  await select(page, cell);
  await page.getByLabel('Formula or value').fill(content);
  await press(page, 'Enter');
}

async function expectCell(page: Page, cell: string, shown: string | RegExp): Promise<void> {
  await select(page, cell);
  await expect(said(page).locator('b')).toHaveText(shown, { timeout: 15_000 });
}

/** Bryn is second in the roster and unhurt: 26 vigor or 31 hit points, and 24 wounds. */
const BRYN = ROWS.status + 3;
const FREE_ROW = ROWS.log + 15;

test('WOUNDS_AFTER shows 19, and a refusal shows its reason until it is mended', async ({ page }) => {
  await open(page, 'playground/');
  await enter(page, 'B1', '=WOUNDS_AFTER(28, 5, "lots")');
  await expect(said(page)).toContainText('B1: damage is "lots"; expected a whole number');
  await expectAccessible(page);

  await enter(page, 'B1', '=WOUNDS_AFTER(28, 5, 12, 2)');
  await expect(said(page)).toHaveText('B1 shows 19');
});

test('a row added to the log changes the status under each rule set, and can be undone', async ({ page }) => {
  await open(page, 'playground/');
  await enter(page, `A${FREE_ROW}`, 'Bryn');
  await enter(page, `C${FREE_ROW}`, '30');
  await expectCell(page, `E${BRYN}`, '20');
  await expectCell(page, `H${FREE_ROW}`, /26 vigor and 4 wounds/);
  await press(page, 'Undo');
  await expectCell(page, `E${BRYN}`, '24');

  await press(page, 'Armor');
  await enter(page, `A${FREE_ROW}`, 'Bryn');
  await enter(page, `C${FREE_ROW}`, '30');
  await expectCell(page, `B${BRYN}`, '1');
});

test('a formula can be typed into the grid itself', async ({ page, isMobile }) => {
  test.skip(isMobile, 'A phone types in the bar.');
  await open(page, 'playground/');
  await page.locator('.play-grid').click({ position: { x: 210, y: 31 } });
  await expect(said(page)).toHaveText('C1 is empty.');
  await page.keyboard.type('=WOUNDS_AFTER(28, 5, 12, 2)', { delay: 20 });
  await page.keyboard.press('Enter');

  await expectCell(page, 'C1', '19');
});

test('a finger selects a cell, and drags the grid', async ({ page, context, isMobile }) => {
  test.skip(!isMobile, 'There is no finger.');
  await open(page, 'playground/');
  const grid = page.locator('.play-grid');
  await grid.scrollIntoViewIfNeeded();
  const position = { x: 70, y: 20 + 22 * (BRYN - 0.5) };
  await grid.tap({ position });
  await expect(said(page)).toHaveText(`A${BRYN} shows Bryn`);

  const touch = await context.newCDPSession(page);
  const y = ((await grid.boundingBox())?.y ?? 0) + 200;
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 330, y }] });
  for (let x = 310; x > 60; x -= 25)
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(async () => {
    await grid.tap({ position });
    await expect(said(page)).toHaveText(new RegExp(`^[C-Z]${BRYN} `), { timeout: 500 });
  }).toPass();
});

test('a long function answers from the sample roster', async ({ page }) => {
  await open(page, 'playground/');
  await press(page, 'Who wins this fight?');

  await expectCell(page, 'C1', 'Wins');
  await expectCell(page, 'C2', /^0\.\d+$/);
});

for (const [path, cell, shown] of [
  ['attack/#roll.damage=33&creature.name=Jo "Axe", Jr.', 'E2', '22'],
  ['creature/#mode=paste', 'C3', '30'],
  [`creature/#creature.feats=${'Alertness, '.repeat(30)}Toughness`, 'C2', '33'],
  ['recovery/#rules=war', 'D3', '193.8'],
  ['odds/#attacker=1&attacker.1.attack=maul %2B9 (60)', 'D2', /^0\.6/],
  ['dice/#total=13', 'A2', '0.5'],
] as const)
  test(`the formula from ${path.slice(0, 30)} gives the same number in the grid`, async ({ page }) => {
    await open(page, `calculators/${path}`);
    await page.getByRole('link', { name: 'Try in the playground' }).click();
    await expect(said(page)).toContainText('A1 shows', { timeout: 30_000 });

    await expectCell(page, cell, shown);
  });
