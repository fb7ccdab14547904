import { expect, type Page } from '@playwright/test';
import { columnLetters, ROSTER_KEYS } from '@woundbook/workbook';
import { expectWhollyAccessible } from './accessible.ts';
import { choose, clipboard, onDesktop, onPhone, open, press, test } from './calculators/calculator.ts';

const said = (page: Page) => page.locator('.play-said');
const bar = (page: Page) => page.getByLabel('Formula or value');

/** `Log!C9`, or a cell of the sheet in view. */
async function select(page: Page, address: string): Promise<void> {
  const [cell = '', sheet] = address.split('!').toReversed();
  if (sheet) await press(page, sheet);
  await page.getByLabel('Cell', { exact: true }).fill(cell);
  await page.getByLabel('Cell', { exact: true }).press('Enter');
  await expect(said(page)).toContainText(`${cell} `);
}

async function enter(page: Page, address: string, content: string): Promise<void> {
  await select(page, address);
  await bar(page).fill(content);
  await press(page, 'Enter');
}

async function expectCell(page: Page, address: string, shown: string | RegExp): Promise<void> {
  await select(page, address);
  await expect(said(page).locator('b')).toHaveText(shown, { timeout: 15_000 });
}

/** In the first column of any sheet, and in the second of Scratch. */
const inRow = (row: number, x = 80) => ({ position: { x, y: 20 + 22 * (row - 0.5) + 4 } });
const ROW_HEADER = 15;
const click = (page: Page, row: number, x?: number) => page.locator('.play-grid').click(inRow(row, x));

/** Bryn is second in the roster and unhurt: 26 vigor or 31 hit points, and 24 wounds. */
const BRYNS_WOUNDS = 'Status!G3';

test('WOUNDS_AFTER shows 19, and a refusal shows its reason until it is mended', async ({ page }) => {
  await open(page, 'playground/');
  await enter(page, 'B1', '=WOUNDS_AFTER(28, 5, "lots")');
  await expect(said(page)).toContainText('B1: damage is "lots"; expected a whole number');
  await expectWhollyAccessible(page);

  await enter(page, 'B1', '=WOUNDS_AFTER(28, 5, 12, 2)');
  await expect(said(page)).toHaveText('B1 shows 19');
});

test.describe(() => {
  onDesktop();

  test('a log entry in row 201 counts, can be undone, and stays with its own sample', async ({ page }) => {
    await open(page, 'playground/');
    await enter(page, 'Log!A201', 'Bryn');
    await enter(page, 'C201', '30');
    await expectCell(page, 'I201', /26 vigor and 4 wounds/);
    await expectCell(page, BRYNS_WOUNDS, '20');
    await press(page, 'Undo');
    await expectCell(page, BRYNS_WOUNDS, '24');
    await enter(page, 'Log!C201', '29');

    await choose(page, 'Wounds and Armor');
    await expectCell(page, 'Status!D3', '31');
    await choose(page, 'Wounds and Vigor');
    await expectCell(page, BRYNS_WOUNDS, '21');
    await press(page, 'Reset the sample');
    await expectCell(page, BRYNS_WOUNDS, '24');
    await press(page, 'Undo');
    await expectCell(page, BRYNS_WOUNDS, '21');
  });

  test('what is typed goes as typed into one cell, in the sample that it was typed in', async ({ page }) => {
    await open(page, 'playground/');
    await select(page, 'A3');
    await bar(page).fill('1/2');
    await choose(page, 'Wounds and Armor');
    await select(page, 'A3');
    await expect(said(page)).toHaveText('A3 is empty.');
    await choose(page, 'Wounds and Vigor');
    await expectCell(page, 'A3', '1/2');

    await click(page, 4);
    await page.keyboard.type('3-4\n', { delay: 20 });
    for (const [row, text] of [
      [7, '1/3'],
      [8, '1/4\t5-6'],
    ] as const) {
      await page.evaluate((it) => navigator.clipboard.writeText(it), text);
      await click(page, row);
      await page.keyboard.press('Control+V');
      await expect(said(page)).toContainText(`A${row} shows`);
    }
    await click(page, 6, ROW_HEADER);
    await bar(page).fill('7');
    await press(page, 'Enter');
    await enter(page, 'B1', '=TEXTJOIN(" ", TRUE, A3:A4, SUM(6:6), A7:B8)');
    await expectCell(page, 'B1', '1/2 3-4 7 1/3 1/4 5-6');
  });

  test('a suggestion goes below earlier work, and below what that spilled', async ({ page }) => {
    await open(page, 'playground/');
    await enter(page, 'B4', 'mine');
    await press(page, 'Every total of 2d6+3');
    await press(page, 'Wounds after a critical');
    // A header and 11 totals fill rows 6 to 17.
    await expect(said(page)).toHaveText('A19 shows 19');
    await expectCell(page, 'A17', '15');
    await expectCell(page, 'B4', 'mine');
  });

  test('Status has room for more creatures, and names a bad row as the sheet numbers it', async ({ page }) => {
    await open(page, 'playground/');
    await enter(page, 'Roster!A30', 'Imp');
    for (const [key, content] of [
      ['count', '3'],
      ['hitDice', '1/2 d8'],
      ['con', '10'],
    ] as const)
      await enter(page, `${columnLetters(ROSTER_KEYS.wv.indexOf(key))}30`, content);
    await expectCell(page, 'Status!C13', 'Imp 3');
    await expectCell(page, 'B13', '100%');

    await enter(page, 'Log!A21', 'Ash');
    await enter(page, 'C21', 'lots');
    await enter(page, 'Scratch!A1', '=TEXTJOIN(" ", TRUE, Status!C2:Z2)');
    await expectCell(page, 'A1', /Row 21: Amount is "lots"/);
  });

  test('what is typed in a cell or in the bar is kept, however it is left', async ({ page }) => {
    await open(page, 'playground/');
    await click(page, 3);
    await page.keyboard.type('=WOUNDS_AFTER(28, 5, 12, 2)', { delay: 20 });
    await press(page, 'Enter');
    await expectCell(page, 'A3', '19');

    await select(page, 'A5');
    await bar(page).fill('=WOUNDS_MAX(15)');
    await click(page, 8);
    await expectCell(page, 'A5', '30');

    await bar(page).fill('=WOUNDS_MAX(16)');
    await page.getByRole('link', { name: 'what the log takes' }).click();
    await page.goBack();
    await expect(page.locator('[data-ready="true"]')).toBeVisible({ timeout: 30_000 });
    await expectCell(page, 'A5', '32');
  });

  test('a formula in a cell or in the bar can point at another sheet', async ({ page }) => {
    await open(page, 'playground/');
    await enter(page, 'Log!A3', '14');
    for (const [row, start] of [
      [3, () => click(page, 3)],
      [5, () => select(page, 'A5').then(() => bar(page).focus())],
    ] as const) {
      await press(page, 'Scratch');
      await start();
      await page.keyboard.type('=WOUNDS_MAX(', { delay: 20 });
      await press(page, 'Log');
      await click(page, 3);
      await expect(bar(page)).toHaveValue('=WOUNDS_MAX(Log!A3');
      await expect(bar(page)).toBeFocused();
      await page.keyboard.type(')', { delay: 20 });
      await page.keyboard.press('Enter');
      await expectCell(page, `Scratch!A${row}`, '28');
    }
  });

  test('each calculator’s formula gives the same number pasted onto a cell', async ({ page, context }) => {
    test.slow();
    await open(page, 'playground/');
    for (const [path, cell, shown] of [
      ['attack/#roll.damage=33&creature.name=Jo "Axe", Jr.', 'E4', '22'],
      ['creature/#mode=paste', 'C5', '30'],
      [`creature/#creature.feats=${'Alertness, '.repeat(30)}Toughness`, 'C4', '33'],
      ['recovery/', 'D4', '18'],
      ['odds/#attacker=1&attacker.1.attack=maul %2B9 (60)', 'D4', '60.00%'],
      [
        'odds/#mode=duel&ready=yes&creature.init=30&creature.attack=a %2B5 (200), b -30 (1)&foe.attack=c %2B7 (200)',
        'B4',
        /^6[67]\.\d\d%$/,
      ],
      ['dice/#total=13', 'A4', '50.00%'],
    ] as const)
      await test.step(path.slice(0, 30), async () => {
        const calculator = await context.newPage();
        await open(calculator, `calculators/${path}`);
        await calculator.evaluate(() => navigator.clipboard.writeText(''));
        await press(calculator, 'Copy as Excel formula');
        await expect.poll(() => clipboard(calculator)).toMatch(/^=/);
        await calculator.close();

        await click(page, 3);
        await page.keyboard.press('Control+V');
        await expectCell(page, cell, shown);
        await press(page, 'Undo');
        await expect(said(page)).toContainText('is empty');
      });
  });

  test('a calculator hands its formula over', async ({ page }) => {
    await open(page, 'calculators/recovery/#rules=war');
    await page.getByRole('link', { name: 'Try in the playground' }).click();
    await expect(said(page)).toContainText('A3 shows Name', { timeout: 30_000 });

    await expectCell(page, 'D5', '193.8');
  });
});

test.describe(() => {
  onPhone();

  test('a finger selects a narrow cell beside the chosen one, and drags the grid', async ({ page, context }) => {
    await open(page, 'playground/');
    await select(page, 'Scratch!A3');
    const grid = page.locator('.play-grid');
    await grid.scrollIntoViewIfNeeded();
    // Just past the corner of A3, where its handle is.
    await grid.tap(inRow(3, 180));
    await expect(said(page)).toHaveText('B3 is empty.');

    const touch = await context.newCDPSession(page);
    const y = ((await grid.boundingBox())?.y ?? 0) + 200;
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 330, y }] });
    for (let x = 310; x > 60; x -= 25)
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(async () => {
      await grid.tap(inRow(6));
      await expect(said(page)).toHaveText(/^[C-Z]6 /, { timeout: 500 });
    }).toPass();
  });

  test('a suggestion brings its result into view, with chances as percentages', async ({ page }) => {
    await open(page, 'playground/');
    await press(page, 'Which fights break?');
    await expect(said(page)).toBeInViewport();

    await expect(said(page)).toContainText('A3 shows', { timeout: 15_000 });
    await expectCell(page, 'B3', 'Wins');
    await expectCell(page, 'B4', /^[\d.>]+%$/);
  });
});
