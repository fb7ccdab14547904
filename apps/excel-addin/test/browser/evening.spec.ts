import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { DIST } from '../../testing/bundle.ts';
import { Spreadsheet } from '../../testing/pane.ts';
import { STAT_BLOCK, test } from './table.ts';

test('an evening under Wounds and Vigor, from a blank workbook', async ({ page, open }) => {
  const { book, press, pick, enter, choose, field, card, said, ...gm } = await open(await Spreadsheet.open());

  await test.step('start a campaign, and fill the roster', async () => {
    await expect(gm.button('Create the campaign')).toBeVisible();
    await gm.expectAccessible();
    await press('Create the campaign');
    expect(await page.evaluate('excelFunctions')).toContain('WOUNDS_TRACK');
    await gm.type('Roster', 'A2', [
      ['Ash', 'Party', '', '5d10+10', 42, 14, 20, 11, 19, 1, 6, 'sword +9/+4 (1d8+5/19-20)'],
    ]);
    await expect(card('Ash')).toContainText('Vigor 32/32');

    await press('Roster');
    await field('Stat blocks, or a table of monsters').fill(STAT_BLOCK);
    await expect(page.getByRole('group', { name: 'Marsh Brute' })).toContainText('Vigor 27 · Wounds 46');
    await field('Count').fill('2');
    await gm.expectAccessible();
    await press('Add to the roster');
    expect(Object.keys(book.status())).toEqual(['Ash', 'Marsh Brute 1', 'Marsh Brute 2']);
  });

  await test.step('a hit takes three actions, on one creature or on a side', async () => {
    await press('Fight');
    await press('Roll initiative');
    await gm.goFirst('Marsh Brute 1', 40);
    await gm.goFirst('Ash', 50);
    await expect(said('Turn')).toHaveText('Round 1 Ash');

    await pick('Ash');
    await page.keyboard.type('12');
    await expect(said('Preview')).toContainText('Ash: Vigor 32 → 20');
    await expect(said('Preview').getByRole('link')).toHaveAttribute('href', /rules\/wounds-and-vigor\/#wv\.damage$/);
    await gm.expectAccessible();
    await enter('');
    await press('All Foes');
    await enter('20');
    expect(book.records('Log').map(({ Target, Amount }) => [Target, Amount])).toEqual([
      ['Ash', 12],
      ['Marsh Brute 1, Marsh Brute 2', 20],
    ]);
  });

  await test.step("a full attack, with the player's dice and then the pane's", async () => {
    await press('Attack');
    await pick('Marsh Brute 1');
    await enter('21');
    await expect(said('Preview')).toContainText('from 1 to 20');
    await field(/^Your/).clear();
    for (const die of ['19', '15', '20']) await enter(die);
    await expect(said('Preview')).toContainText('7 vigor and 13 wounds, then 2 more wounds');
    await gm.expectAccessible();
    await enter('');
    expect(book.status()['Marsh Brute 1']).toMatchObject({ Vigor: 0, Wounds: 31 });

    await expect(page.getByRole('combobox', { name: 'With' }).locator(':checked')).toHaveText('+4 sword');
    await press('Roll');
    await expect(said('Preview')).toContainText(/\d+ (hits|misses)|natural/);
    await press('Discard');
  });

  await test.step('the wounded are asked for their wound and their check', async () => {
    await press('Hit');
    await field('Damage').focus();
    await enter('9');
    await press('Next turn');
    const due = page.getByRole('region', { name: 'Due now' });
    await expect(due).toContainText('1 wound and a Con check (it needs 4 or more)');
    await gm.expectAccessible();
    await field('Roll 1d20 to stay conscious').focus();
    await enter('3');
    expect(book.records('Log').at(-1)).toMatchObject({ Event: 'act', Roll: 3 });
    expect(book.status()['Marsh Brute 1']).toMatchObject({ Wounds: 21, Conditions: 'wounded, unconscious' });

    await press('Undo');
    await press('It acts');
    expect(book.records('Log').at(-1)).toMatchObject({ Event: 'act', Roll: expect.any(Number) });
    await expect(gm.button('It acts')).toBeHidden();
  });

  await test.step('the round turns, and the workbook remembers it', async () => {
    await press('Next turn');
    await press('Next turn');
    expect(book.records('Log').at(-1)).toMatchObject({ Event: 'rounds', Amount: 1 });
    await press('Undo');
    await expect(said('Turn')).toHaveText('Round 1 Marsh Brute 2');
    await press('Put back');
    await page.reload();
    await expect(said('Turn')).toHaveText('Round 2 Ash');
  });

  await test.step('heal, take a critical, and rest', async () => {
    await press('Heal');
    await pick('Ash');
    await enter('5');
    await press('Hit');
    await choose('Critical', 'crit x3');
    await pick('Ash');
    await enter('27');
    expect(book.status().Ash).toMatchObject({ Vigor: 0, Wounds: 23 });
    await press('End the fight');
    await press('Rest');
    await expect(page.getByRole('row', { name: /^sleep/ }).getByRole('cell')).toHaveText(['0', '5']);
    await gm.expectAccessible();
    await field('Amount').focus();
    await enter('2');
    expect(book.status().Ash).toMatchObject({ Vigor: 32, Wounds: 25 });
  });

  await test.step('close the night, and gain a level', async () => {
    const rows = book.records('Log').length;
    await press('Campaign');
    await page.getByLabel('Leave Foes behind').check();
    await gm.expectAccessible();
    await press('Close the night');
    await expect(gm.notice).toContainText('Night 1');
    const archived = book.records('Night 1', 'A3');
    expect(archived).toHaveLength(rows);
    expect(archived[0]).toMatchObject({ Target: 'Ash', Amount: 12, History: expect.stringContaining('12 vigor') });
    expect(book.records('Log')).toMatchObject([{ Target: 'Ash', Event: 'carry', Details: 'wounds lost 3' }]);
    await expect.poll(() => book.records('Snapshot', 'A3')).toMatchObject([{ Name: 'Ash', Wounds: 25, Problems: '' }]);

    await gm.type('Roster', 'D2', [['6d10+12', 50]]);
    expect(Object.values(book.status())).toMatchObject([{ Vigor: 38, Wounds: 25, Problems: '' }]);
    await press('Fight');
    await expect(card('Ash')).toContainText('Vigor 38/38');
    await expect(gm.button('Undo')).toBeDisabled();
  });
});

test('an evening under Wounds and Armor Reconsidered, in the dark, from the shipped workbook', async ({
  page,
  open,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const shipped = await Spreadsheet.open(readFileSync(join(DIST, 'wounds-and-armor.xlsx')));
  const { book, press, pick, enter, choose, field, card, said, ...gm } = await open(shipped);

  await test.step('daze and bleeding come up on the turn', async () => {
    await expect(card('Ash')).toContainText('dazed (5 rounds)');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await press('Roll initiative');
    await gm.goFirst('Fen Brute', 40);
    await gm.goFirst('Ash', 50);
    await expect(page.getByRole('region', { name: 'Due now' })).toContainText(/Needs first aid.*Skips its turns/);
    await gm.expectAccessible();
    await press('First aid worked');
    expect(book.status().Ash).toMatchObject({ Bleed: 0, Wounds: 22 });
  });

  await test.step('a miss logs nothing, and a hit wears down armor', async () => {
    await press('Next turn');
    await press('Attack');
    await pick('Bryn');
    await enter('1');
    await press('Next');
    expect(book.records('Log')).toHaveLength(8);
    await field(/^Your/).focus();
    for (const die of ['14', '15', '']) await enter(die);
    expect(book.status().Bryn).toMatchObject({ HP: 16, 'Armor HP': 25 });
  });

  await test.step('a critical asks for its dice', async () => {
    await press('Hit');
    await pick('Bryn');
    await pick('Fen Brute');
    await choose('Critical', 'crit x2');
    await field('Damage').fill('18');
    await expect(said('Preview').locator('.problem')).toContainText(/dice/i);
    await field('Dice').fill('1d8');
    await gm.expectAccessible();
    await press('Log');
    expect(book.status()['Fen Brute']).toMatchObject({ HP: 37, Wounds: 34, Bleed: 1 });
    await press('Next round');
    await expect(card('Ash')).toContainText('dazed (4 rounds)');
  });

  await test.step('how dangerous is this?', async () => {
    await press('Danger');
    await choose('Fights', '1000000');
    await press('Fight it out');
    await expect.poll(() => page.getByRole('progressbar').getAttribute('value').then(Number)).toBeGreaterThan(0);
    await press('Cancel');
    await expect(page.getByRole('progressbar')).toBeHidden();
    await choose('Fights', '1000');
    await press('Fight it out');
    const verdicts = page.getByRole('region');
    await expect(verdicts).toHaveText([
      /^Wounds and Armor.*Won by Party \d+%/,
      /^Wounds and Vigor.*Party \d+%/,
      /^Plain hit points.*Party \d+%/,
    ]);
    await gm.type('Start', 'D1', [['A note of my own']]);
    await gm.expectAccessible();
    await expect(verdicts).toHaveCount(3);
    await press('From now');
    await press('Fight it out');
    await expect(verdicts).toHaveText([/^Wounds and Armor.*Won by Party/]);
    await expect(page.getByText('Down from the start: Reed Hound 2.')).toBeVisible();
  });

  await test.step('a week of rest, with every Hit Die rolled and written down', async () => {
    await press('Rest');
    await choose('Event', 'minutes');
    await field('Amount').focus();
    await enter('1');
    await choose('Event', 'rest');
    await field('Amount').fill('7');
    await press('Roll and log');
    const nights = book.records('Log').filter(({ Event }) => Event === 'rest');
    expect(nights.map(({ Target }) => Target)).toEqual(['Ash', 'Bryn', 'Corvin', 'Dara']);
    expect(String(nights[0]?.Roll)).toMatch(/^\d+(, \d+)+$/);
    expect(book.status()).toMatchObject({ Ash: { Wounds: 22 }, Corvin: { HP: 31 } });
    // At the least, seven nights of 1 + 2 for Con.
    expect(book.status().Ash?.HP).toBeGreaterThanOrEqual(20 + 21);
    await press('Undo');
    expect(book.status().Ash).toMatchObject({ HP: 20 });
  });

  await test.step('closing the night changes nobody', async () => {
    const before = book.status();
    expect(
      Object.values(before)
        .map(({ Problems }) => Problems)
        .join(''),
    ).toBe('');
    await press('Campaign');
    await press('Close the night');
    await press('Close the night');
    await expect(gm.notice).toContainText('Night 2');
    expect(book.status()).toEqual(before);
    expect(new Set(book.records('Log').map(({ Event }) => Event))).toEqual(new Set(['carry']));
  });
});
