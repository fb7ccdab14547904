import { expect } from '@playwright/test';
import { toRows } from '@woundbook/workbook';
import { campaignBook, Spreadsheet } from '../../testing/pane.ts';
import { fixture, STAT_BLOCK, test } from './table.ts';

for (const [rules, pools] of [
  ['wv', 'Vigor 10/30 Wounds 18/28'],
  ['war', 'HP 13/40 Wounds 22/28'],
] as const) {
  test(`a ${rules} campaign saved in format 1 opens whole, and takes another hit`, async ({ open }) => {
    const gm = await open(await fixture(rules));
    await expect(gm.card('Ash')).toContainText(pools);
    await gm.pick('Corvin');
    await gm.enter('3');
    expect(gm.book.status().Corvin).toMatchObject({ Temp: 2, Problems: '' });
    await expect(gm.notice).toBeEmpty();
  });
}

test('a newer format is refused, and nothing is written', async ({ page, open }) => {
  const book = await fixture('wv');
  book.type('Rulings', 'B3', [['a rule set of the future'], [2]]);
  for (const { name } of book.workbook.worksheets) book.protectedSheets.add(name);
  const gm = await open(book);
  await expect(page.getByText('saved in format 2 by a newer Woundbook')).toBeVisible();
  await expect(page.getByRole('button')).toHaveText(['Try again']);
  await expect(gm.notice).toBeEmpty();
  await gm.expectAccessible();
});

test("a new campaign leaves the GM's own sheets alone", async ({ page, open }) => {
  const book = await Spreadsheet.open();
  for (const name of ['Log', 'Status']) book.workbook.addWorksheet(name).getCell('A1').value = 'Mine';
  const gm = await open(book);
  await page.getByRole('radio', { name: /Wounds and Armor/ }).check();
  await page.getByLabel('Include a sample fight').check();
  await gm.press('Create the campaign');

  expect([...book.read('Log', 'A1:B2'), ...book.read('Status', 'A1:C1')].join('')).toBe('MineMine');
  expect(book.status('Status 2')).toEqual((await campaignBook('war')).status());
});

test('repair rewrites unbound formulas, and moves one whose cell the GM has taken', async ({ open }) => {
  const book = await campaignBook('wv');
  book.type('Status', 'C1', [['=OLD_WOUNDS_TRACK(1)']]);
  book.type('Log', 'I1', [['My notes']]);
  const gm = await open(book);
  await expect(gm.notice).toContainText('formulas are not working');
  await gm.press('Repair formulas');

  await expect(gm.notice).not.toContainText('not working');
  expect(book.status().Ash).toMatchObject({ Vigor: 14 });
  expect(book.read('Log', 'I1:K1')).toEqual(['My notes', '', 'History']);
});

test('a cell in the way of Status is kept, and Status gets a new sheet', async ({ open }) => {
  const book = await campaignBook('wv');
  book.type('Status', 'D3', [['Mine']]);
  const gm = await open(book);
  await gm.press('Repair formulas');
  expect(book.read('Status', 'D3')).toEqual(['Mine']);
  expect(book.status('Status 2').Ash).toMatchObject({ Vigor: 14 });
});

test('a deleted log is named, and can be started afresh', async ({ page, open }) => {
  const book = await campaignBook('wv');
  book.workbook.removeWorksheet(book.sheet('Log').id);
  const gm = await open(book);
  await expect(page.getByText('The log, a table named WoundbookLog, is missing.')).toBeVisible();
  await gm.press('Start it afresh');
  expect(book.status().Ash).toMatchObject({ Vigor: 32 });
});

test('a refused write says why, and keeps what was typed', async ({ open }) => {
  const { book, host, ...gm } = await open(await campaignBook('wv'));
  await gm.pick('Dara');
  const finishEditing = host.editCell();
  await gm.enter('6');
  await expect(gm.notice).toContainText('Not logged. A cell is being edited');
  await gm.expectAccessible();
  finishEditing();

  book.protectedSheets.add('Log');
  await gm.enter('');
  await expect(gm.notice).toContainText('protected');
  book.protectedSheets.clear();
  await gm.enter('');
  expect(book.status().Dara).toMatchObject({ Vigor: 14 });
  await expect(gm.notice).toBeEmpty();
});

test('a row that was written but could not be read back is not told as a failure', async ({ open }) => {
  const { book, host, ...gm } = await open(await campaignBook('wv'));
  await gm.pick('Dara');
  host.failAt = (step) => 'get' in step && step.get === 'settings';
  await gm.enter('6');
  await expect(gm.notice).toHaveText(/^The workbook could not be read.*Read again$/);
  expect(book.status().Dara).toMatchObject({ Vigor: 14 });
  await gm.press('Read again');
  await expect(gm.card('Dara')).toContainText('Vigor 14/20');
});

test('initiatives typed faster than Excel answers are all kept', async ({ page, open }) => {
  const { host, ...gm } = await open(await campaignBook('wv'));
  await gm.press('Roll initiative');
  const answer = host.editCell();
  await gm.goFirst('Dara', 40);
  await gm.goFirst('Bryn', 50);
  answer();
  await expect.poll(() => [...host.book.settings.values()].join()).toContain('["Dara",40],["Bryn",50]');
  await page.reload();
  await expect(gm.said('Turn')).toHaveText('Round 1 Bryn');
});

for (const writes of [0, 1, 2, 3, 4, 5]) {
  test(`closing the night loses nothing if write ${writes + 1} fails`, async ({ open }) => {
    const { book, host, ...gm } = await open(await campaignBook('war'));
    const before = book.status();
    await gm.press('Campaign');
    let seen = 0;
    host.failAt = (step) => 'set' in step && step.set === 'values' && seen++ === writes;
    await gm.press('Close the night');

    await expect(gm.notice).toContainText('The night was not fully closed.');
    expect(book.status()).toEqual(before);
    expect(book.records('Log')).toHaveLength(7);
  });
}

test('a log with a problem cannot be closed', async ({ page, open }) => {
  const gm = await open(await campaignBook('wv'));
  await gm.type('Log', 'A9', [['Asj', '', 4]]);
  await expect(page.getByText(/^Row 9: Target is "Asj"/).first()).toBeVisible();
  await gm.press('Campaign');
  await gm.press('Close the night');
  await expect(gm.notice).toContainText('Put this right first');
  expect(gm.book.workbook.getWorksheet('Night 1')).toBeUndefined();
});

test('undo does not delete a row that has changed since it was shown', async ({ open }) => {
  const gm = await open(await campaignBook('wv'));
  await expect(gm.said('Last entry')).toContainText('Healing for 14');
  gm.book.type('Log', 'C8', [[9]]);
  await gm.press('Undo');
  await expect(gm.notice).toContainText('The log has just changed');
  expect(gm.book.records('Log')).toHaveLength(7);
});

test('text stays text, in the cells and in the pane', async ({ page, open }) => {
  const { book, ...gm } = await open(await campaignBook('wv'));
  await gm.press('Roster');
  const table = [
    'Name\tHit Dice\tLevel\tCon\tAC\tAttack',
    '=cmd\t1/2 d8\t1/2\t10\t12\t+14/+9 (1d6)',
    'Imp\t2d8\t2\t10\t12\t',
  ];
  await gm.field('Stat blocks, or a table of monsters').fill(table.join('\n'));
  await page.getByRole('group', { name: 'Imp' }).getByLabel('Name').fill('<i>Imp</i>');
  await gm.field('Side').fill('1/2');
  await gm.press('Add 2 to the roster');
  expect(book.records('Roster').at(-2)).toMatchObject({
    Name: '=cmd',
    Side: '1/2',
    Attack: expect.stringMatching(/^\+14\/\+9/),
  });

  await gm.press('Fight');
  await gm.pick('=cmd');
  await gm.pick('<i>Imp</i>');
  await gm.enter('1');
  expect(book.records('Log').at(-1)).toMatchObject({ Target: '=cmd, <i>Imp</i>' });
  await gm.press('Campaign');
  await gm.press('Close the night');
  expect(book.records('Night 1', 'A3').at(-1)).toMatchObject({ Target: '=cmd, <i>Imp</i>' });
  await expect.poll(() => book.records('Snapshot', 'A3').at(-2)).toMatchObject({ Name: '=cmd', Problems: '' });
});

test("entries go under the GM's own headers, and a real zero is spelt out", async ({ open }) => {
  const book = await campaignBook('wv', {
    roster: toRows(['name', 'maxVigor', 'con'], [{ name: 'Ash', maxVigor: 20, con: 14 }]),
  });
  book.type('Log', 'A1', [['Dmg', 'Details', 'Who', 'Notes', 'Event']]);
  const gm = await open(book);
  await gm.press('Other');
  await gm.choose('Event', 'set');
  await gm.press('vigor');
  await gm.pick('Ash');
  await gm.enter('0');
  expect(book.read('Log', 'A2:E2')).toEqual(['zero', 'vigor', 'Ash', '', 'set']);
  expect(book.status().Ash).toMatchObject({ Vigor: 0 });
});

test('a newcomer cannot take a name in use, or walk into an earlier blast', async ({ open }) => {
  const gm = await open(await campaignBook('wv'));
  await gm.type('Log', 'A9', [['Foes', '', 4]]);
  await gm.press('Roster');
  await gm.field('Stat blocks, or a table of monsters').fill(STAT_BLOCK);
  await expect(gm.said('Problems')).toContainText('would also hit Marsh Brute');
  await gm.field('Side').fill('Second wave');
  await gm.field('Name').fill('ash');
  await expect(gm.said('Problems')).toContainText('a name of its own');
  await expect(gm.button('Add to the roster')).toBeDisabled();
});

test('the snapshot follows edits in the sheets, after a lull', async ({ page, open }) => {
  await page.clock.install();
  const gm = await open(await campaignBook('wv'));
  await expect(gm.card('Dara')).toContainText('Vigor 20/20');
  await page.clock.runFor(1000);
  await gm.type('Log', 'A9', [['Dara', '', 4]]);
  await expect(gm.card('Dara')).toContainText('Vigor 16/20');
  const dara = () => gm.book.records('Snapshot', 'A3')[3]?.Vigor;
  expect(dara()).toBe(20);
  await page.clock.runFor(15_000);
  await expect.poll(dara).toBe(16);
});

test('a hit can be logged and undone by keyboard alone', async ({ page, open }) => {
  const gm = await open(await campaignBook('wv'));
  const tabTo = async (control: ReturnType<typeof gm.button>) => {
    for (let tabs = 0; tabs < 30 && !(await control.evaluate((it) => it === document.activeElement)); tabs++)
      await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
  };
  await tabTo(gm.card('Dara').getByRole('button'));
  await page.keyboard.press('Space');
  await page.keyboard.type('1');
  await expect(gm.field('Damage')).toBeFocused();
  await gm.enter('2');
  expect(gm.book.status().Dara).toMatchObject({ Vigor: 8 });
  await tabTo(gm.button('Undo'));
  await gm.enter('');
  expect(gm.book.status().Dara).toMatchObject({ Vigor: 20 });
});

test('the stand-in refuses a read without a load, and a batch without a sync', async ({ page, open }) => {
  const { host } = await open(await campaignBook('wv'));
  const outcomes = await page.evaluate(async () => {
    const body = (context: Excel.RequestContext) => context.workbook.tables.getItem('WoundbookLog').getDataBodyRange();
    const runs = [
      Excel.run(async (context) => body(context).load('values').values),
      Excel.run(async (context) => void body(context)),
    ];
    return (await Promise.allSettled(runs)).map(({ status }) => status);
  });
  expect(outcomes).toEqual(['rejected', 'rejected']);
  await expect.poll(() => host.misuses).toHaveLength(2);
  host.misuses.length = 0;
});
