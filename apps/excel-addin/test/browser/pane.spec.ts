// What is particular to Excel. The tracker's own tests cover its views.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { SHEET_FUNCTIONS } from '@woundbook/engine/sheet';
import { TURNS_SETTING } from '@woundbook/workbook';
import { WORKBOOK_FILES } from '../../build/addin.ts';
import { DIST } from '../../testing/bundle.ts';
import type { Bridge } from '../../testing/office/protocol.ts';
import { campaignBook, fixtureFile, Spreadsheet } from '../../testing/pane.ts';
import { test } from './table.ts';

const nextRow = (book: Spreadsheet) => `A${book.records('Log').length + 2}`;

test('a campaign is created after a failure, takes a hit, and follows the sheets and Ctrl+Z', async ({
  page,
  open,
}) => {
  const { book, host, ...gm } = await open(await Spreadsheet.open());
  await page.getByRole('radio', { name: /Wounds and Vigor/ }).check();
  await page.getByLabel('Include a sample fight').check();
  host.failOnce((step) => 'set' in step && step.set === 'formulas', 2);
  await gm.button('Create the campaign').click();
  await expect(gm.notice).toContainText('Not created.');
  expect(book.workbook.worksheets).toHaveLength(1);
  await gm.expectAccessible();
  await gm.button('Create the campaign').click();

  await gm.pick('Dara');
  await gm.enter('6');
  expect(book.status().Dara).toMatchObject({ Vigor: 14 });
  await expect.poll(() => book.records('Snapshot', 'A3')[3]).toMatchObject({ Name: 'Dara', Vigor: 14 });
  host.byHand(() => book.history.undo());
  await expect(gm.card('Dara')).toContainText('20/20');
  gm.type('Log', nextRow(book), [['Dara', '', 4]]);
  await expect(gm.card('Dara')).toContainText('16/20');
});

test('hits typed faster than Excel answers are all kept, and undo outlives a reload', async ({ page, open }) => {
  const { book, host, ...gm } = await open(await campaignBook('wv'));
  await gm.pick('Bryn');
  host.delay = 400;
  await page.keyboard.type('5\n');
  await gm.pick('Dara');
  await gm.enter('7');
  expect(book.records('Log').slice(-2)).toMatchObject([
    { Target: 'Bryn', Amount: 5 },
    { Target: 'Dara', Amount: 7 },
  ]);
  host.delay = 0;
  await gm.press('Undo');
  await page.reload();
  await gm.card('Dara').waitFor();
  await gm.press('Redo');
  expect(book.status().Dara).toMatchObject({ Vigor: 13 });
});

test('a hit waits out a cell that is being edited', async ({ open }) => {
  const { book, host, ...gm } = await open(await campaignBook('wv'));
  await gm.pick('Dara');
  const finishEditing = host.editCell();
  await gm.field('Damage').fill('6');
  await gm.field('Damage').press('Enter');
  await expect(gm.notice).toContainText('A cell is being edited');
  await gm.button('Try again').click();
  await expect(gm.notice).toContainText('A cell is being edited');
  await expect(gm.button('Try again')).toBeVisible();
  finishEditing();
  await gm.press('Try again');
  expect(book.status().Dara).toMatchObject({ Vigor: 14 });
});

for (const [rules, pool] of [
  ['wv', '10/30'],
  ['war', '13/40'],
] as const) {
  test(`a ${rules} campaign saved mid-fight in format 1 opens whole, and plays on once upgraded`, async ({ open }) => {
    const book = await Spreadsheet.open(fixtureFile(1, rules));
    const initiative = Object.entries({ Ash: 20, Corvin: 15, Dara: 10 });
    book.settings.set(TURNS_SETTING, JSON.stringify({ round: 1, initiative, current: 'Corvin' }));
    const gm = await open(book);
    await gm.button('Upgrade').waitFor();
    expect(book.changes).toBe(0);
    await gm.press('Upgrade');
    await expect(gm.card('Ash')).toContainText(pool);
    await expect(gm.said('Turn')).toContainText('Corvin');

    await gm.press('Next turn');
    await expect(gm.said('Turn')).toContainText('Dara');
    expect([...book.read('Rulings', 'B4'), book.records('Log').at(-1)]).toMatchObject([
      3,
      { Target: 'Dara', Event: 'turn' },
    ]);
    await expect(gm.notice).toBeEmpty();
  });
}

test('a format 2 campaign that a correction changes is kept as it was', async ({ page, open }) => {
  const { book, ...gm } = await open(await Spreadsheet.open(fixtureFile(2, 'recovering')));
  await gm.button('Upgrade').waitFor();
  await expect(page.locator('html')).toHaveAttribute('data-brought-up');
  await gm.expectAccessible();
  await gm.press('Upgrade');
  await expect(page.getByRole('listitem')).toContainText([/Ash.*HP 10 → 40/]);
  await gm.expectAccessible();
  await gm.press('Keep as it was');
  await expect(gm.card('Ash')).toContainText('10/40');
  expect(book.status().Ash).toMatchObject({ HP: 10 });
});

test('a night is closed onto a sheet, with the foes left behind, and opened again', async ({ page, open }) => {
  const { book, ...gm } = await open(await campaignBook('war'));
  const { Ash } = book.status();
  await gm.card('Ash').waitFor();
  await gm.show('Campaign');
  await page.getByLabel(/^Leave .* behind.*Fen Brute/).check();
  await gm.press('Close the night');
  await expect(gm.said('Last entry')).toContainText('Night 1, closed');
  expect(book.status()).not.toHaveProperty('Fen Brute');
  expect(book.status().Ash).toMatchObject({ HP: Ash?.HP, Wounds: Ash?.Wounds });
  expect(book.records('Night 1', 'A3').at(-1)).toHaveProperty('History');
  await gm.expectAccessible();
  await gm.press('Undo');
  expect(book.status()).toHaveProperty('Fen Brute');
  expect(book.workbook.getWorksheet('Night 1')).toBeUndefined();
});

test('a newer format is refused, and nothing is written', async ({ page, open }) => {
  const book = await campaignBook('wv');
  book.type('Rulings', 'B4', [[99]]);
  const { changes } = book;
  await open(book);
  await expect(page.getByText('saved in format 99 by a newer Woundbook')).toBeVisible();
  expect(book.changes).toBe(changes);
});

test('a log that is deleted in play is named, and can be started afresh', async ({ page, open }) => {
  const { book, host, ...gm } = await open(await campaignBook('wv'));
  await gm.card('Ash').waitFor();
  host.byHand(() => book.workbook.removeWorksheet(book.sheet('Log').id));
  await expect(page.getByText('The log, a table named WoundbookLog, is missing.')).toBeVisible();
  await gm.button('Start it afresh').click();
  await expect(gm.card('Ash')).toContainText('32/32');
  expect(book.status().Ash).toMatchObject({ Vigor: 32 });
});

test("a shipped workbook's formulas are bound unasked, and one that is typed over is repaired", async ({
  page,
  open,
}) => {
  const book = await Spreadsheet.open(readFileSync(join(DIST, WORKBOOK_FILES.wv)));
  book.configure({ bound: false });
  const gm = await open(book);
  await expect.poll(() => book.status().Ash).toMatchObject({ Vigor: 14 });

  gm.type('Log', 'I1', [['My notes']]);
  const banner = page.getByRole('region', { name: 'Formulas not working' });
  await banner.waitFor();
  await gm.expectAccessible();
  await gm.press('Repair formulas');
  await expect(banner).toBeHidden();
  expect(book.read('Log', 'I1:K1')).toEqual(['My notes', '', 'History']);
});

test('a call that is too large for Excel on the web is explained', async ({ page, open }) => {
  const book = await campaignBook('wv');
  book.configure({ mostCells: 100 });
  const gm = await open(book);
  await expect(page.getByText(/#CALC!.*Close the night/)).toBeVisible();
  await expect(gm.card('Ash')).toContainText('14/32');
});

test("the theme is the system's on the web, and Excel's where it has one", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(await campaignBook('wv'));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.evaluate(() => {
    Object.assign(Office.context, { officeTheme: { isDarkTheme: false } });
    dispatchEvent(new Event('focus'));
  });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('the functions are there even if the pane does not load', async ({ page, open }) => {
  await page.route('**/taskpane.js', (route) => route.abort());
  await open(await campaignBook('wv'));
  const associated = await page.evaluate(() => (globalThis as unknown as Bridge).excelFunctions);
  expect(associated).toEqual(SHEET_FUNCTIONS.map(({ id }) => id));
  await expect(page.locator('.tracker')).toHaveCount(0);
});

test('the stand-in refuses a read without a load, a batch without a sync, and rows.add', async ({ page, open }) => {
  const { host } = await open(await campaignBook('wv'));
  const outcomes = await page.evaluate(async () => {
    const log = (context: Excel.RequestContext) => context.workbook.tables.getItem('WoundbookLog');
    const runs = [
      Excel.run({}, async (context) => log(context).getDataBodyRange().load('values').values),
      Excel.run({}, async (context) => void log(context)),
      Excel.run({}, (context) => context.sync(void log(context).rows.add())),
    ];
    return (await Promise.allSettled(runs)).map(({ status }) => status);
  });
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected']);
  await expect.poll(() => host.misuses).toHaveLength(3);
  host.misuses.length = 0;
});

test('without office.js the pane says what to do, and trying again starts it', async ({ page, open }) => {
  const gm = await open(await campaignBook('wv'));
  await page.route('**/office.js', (route) => route.abort(), { times: 1 });
  await page.reload();
  await page.getByRole('link', { name: 'try again' }).click({ timeout: 5000 });
  await gm.card('Ash').waitFor();
});

test('a pane that is open through a deploy still closes the night and starts its workers', async ({ page, open }) => {
  const scripts = readdirSync(DIST).filter((file) => file.endsWith('.js'));
  const fetched = new Set<string | undefined>();
  page.on('requestfinished', (request) => fetched.add(request.url().split('/').at(-1)));
  const { book, ...gm } = await open(await campaignBook('wv'));
  await expect.poll(() => scripts.filter((file) => !fetched.has(file))).toEqual([]);
  await page.route(/^http.*\.js$/, (route) => route.fulfill({ status: 404 }));

  await gm.show('Adventure');
  await expect(page.locator('[data-survey=done]')).toBeVisible({ timeout: 60_000 });

  // As on a Mac, where this is reported to do nothing.
  await page.evaluate(() => (globalThis.print = () => {}));
  await gm.button('Print').click();
  await expect(gm.button('Copy the report')).toBeVisible();

  await gm.show('Campaign');
  await gm.button('Close the night').click();
  await expect
    .poll(() => book.workbook.worksheets.map(({ name }) => name))
    .toContainEqual(expect.stringMatching(/^Night 1/));
});

for (const [stale, from, to] of [
  ['functions.js', /woundbookStamp="\w+"/, 'woundbookStamp="earlier"'],
  ['taskpane.js', /pane-start-[\w-]+/g, 'pane-start-earlier'],
] as const)
  test(`a cached ${stale} from an earlier build is fetched afresh`, async ({ page, open }) => {
    const body = readFileSync(join(DIST, stale), 'utf8').replace(from, to);
    await page.route(`**/${stale}`, (route) => route.fulfill({ contentType: 'text/javascript', body }), { times: 1 });
    let loads = 0;
    page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
    const gm = await open(await campaignBook('wv'));
    await gm.card('Ash').waitFor();
    expect(loads).toBe(2);
  });

test("a GM's own sheet becomes a campaign", async ({ page, open }) => {
  const book = await Spreadsheet.open();
  book.type('Sheet1', 'B2', [
    ['', 'Ash', 'Bryn', 'Mule'],
    ['Player', 'Sam', 'Jo'],
    ['Lvl', 6, 4],
    ['HP', 32, 30],
    ['Max HP', 64, 30, 13],
    ['Con', 14, 10],
    ['Wounds', 32, 2],
  ]);
  const gm = await open(book);
  await gm.button('Use my sheet').click();
  await expect(page.getByText('Not read. The selected cells are empty.')).toBeVisible();
  book.selection = ['Sheet1', 'A1:H20'];
  await gm.button('Use my sheet').click();
  await expect(page.getByText('Not read: Player, Wounds.')).toBeVisible();
  await page.getByLabel('HP as Current HP').uncheck();
  await expect(page.getByRole('group', { name: 'Ash' })).toContainText('52/52');
  await page.getByLabel('HP as Current HP').check();
  await expect(page.getByRole('group', { name: 'Ash' })).toContainText(/12\/52.*28\/28/);
  await expect(page.getByRole('checkbox', { name: 'Mule' })).not.toBeChecked();
  await gm.expectAccessible();
  await gm.button('Create it from these').click();
  await expect(gm.card('Ash')).toContainText('12/52');
  expect(Object.keys(book.status())).toEqual(['Ash', 'Bryn']);

  book.selection = ['Sheet1', 'C5:D5'];
  await gm.show('My sheet');
  await gm.button('Write the formulas').click();
  await gm.button('Replace it').click();
  await expect(page.getByText('Written in Sheet1!C5:D5, for Ash, Bryn.')).toBeVisible();
  await gm.expectAccessible();
});

test("a roster's Current HP is offered as a start, which can be undone", async ({ open }) => {
  const roster = [
    ['Name', 'Level', 'HP', 'Con', 'Current HP'],
    ['Ash', 6, 64, 14, 32],
  ];
  const gm = await open(await campaignBook('wv', { roster }));
  await expect(gm.card('Ash')).toContainText('52/52');
  await gm.expectAccessible();
  await gm.press('Start hurt');
  await expect(gm.card('Ash')).toContainText('12/52');
  await expect(gm.button('Start hurt')).toBeHidden();
  await gm.press('Undo');
  await expect(gm.button('Start hurt')).toBeVisible();
});

test("a poison's save holds up the turn, and the fight's XP outlives a reload", async ({ page, open }) => {
  const roster = [
    ['Name', 'Side', 'Hit Dice', 'Con', 'Fort', 'CR'],
    ['Ash', 'Party', '3d10', 14, 4, ''],
    ['Viper', 'Foes', '1d8', 10, 2, 1],
  ];
  const log = [
    ['Target', 'Event', 'Amount', 'Dice', 'Details', 'Roll', 'Source'],
    ['Ash', 'effect', '', '', 'venom: poison, 1d2 Con damage each round, Fort DC 13, cure 1 save', '', ''],
    ['Viper', '', 99, '', '', '', ''],
    ['Viper', 'initiative', 5, '', '', '', ''],
    ['Ash', 'initiative', 9, '', '', '', ''],
    ['Ash', 'turn', '', '', '', '', ''],
  ];
  const { book, ...gm } = await open(await campaignBook('wv', { roster, log }));
  await gm.press('Next turn');
  await expect(gm.notice).toContainText('Still to be settled: venom for Ash.');
  await gm.field('Roll of Ash').fill('9');
  await gm.enter();
  expect(book.records('Log').at(-1)).toMatchObject({ Target: 'Ash', Event: 'ongoing', Roll: 9 });
  await expect(gm.card('Ash')).not.toContainText('venom');
  await gm.press('End the fight');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Order' })).toContainText('It gives 400 XP.');
});
