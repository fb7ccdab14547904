import type { LogEntry } from '@woundbook/engine';
import { logEntries, newBook, rosterEntries } from '@woundbook/workbook';
import { expect, sample, test, withRows } from './fixture.ts';

const ASH = { name: 'Ash', hitDice: '3d10', con: 14 };
const withAsh = (log: LogEntry[] = []) => withRows(newBook('wv'), [ASH], log);

test('a character is added with what is needed, and earlier rows pass it by', async ({ page, open }) => {
  const table = await open(withAsh([{ target: 'all', amount: 4 }]));
  await table.show('Creatures');
  await table.press('Add a character');
  await table.press('Add to the roster');
  await expect(page.getByRole('dialog')).toContainText('Give it a name');
  await table.field('Name').focus();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(4);
  await table.enter('Bryn');
  await expect(page.getByRole('dialog').locator('[aria-invalid=true]')).toHaveCount(1);
  await table.field('Hit Dice').fill('3d10');
  await table.field('Con').fill('12');
  await page.getByText('In a fight').click();
  await table.field('Will').fill('0');
  await page.getByRole('combobox', { name: 'Spell' }).fill('Fireball');
  await table.field('Caster level').fill('7');
  await table.press('Add spell');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Save DC');
  await table.field('Save DC').fill('17');
  await table.enter();
  await table.expectAccessible();
  await table.press('Add to the roster');

  expect(rosterEntries((await table.stored()).roster)[1]).toMatchObject({
    name: 'Bryn',
    con: 12,
    will: 'zero',
    actions: 'fireball (7d6 fire, Reflex DC 17 half, CL 7)',
  });
  expect(await table.logged()).toEqual([{ target: 'Bryn', event: 'join' }]);
  await table.expectAccessible();
  await table.press(/^Bryn/);
  await page.getByText('In a fight').click();
  await expect(table.field('Will')).toHaveValue('0');
});

test('a troll is a foe and Ash after it is the party, and the form refuses a name that is taken', async ({
  page,
  open,
}) => {
  const table = await open(newBook('wv'));
  await table.show('Creatures');
  async function add(role: string, name: string) {
    await table.press(`Add a ${role}`);
    await table.field('Name').fill(name);
    await table.field('Hit Dice').fill('6d8');
    await table.field('Con').fill('20');
    await table.enter();
  }
  await add('foe', 'Troll (2)');
  await add('character', 'Ash');
  await add('foe', 'troll 2');
  await expect(page.getByRole('dialog')).toContainText('The name troll 2 is taken');
  expect(rosterEntries((await table.stored()).roster).map(({ side, encounter }) => [side, encounter])).toEqual([
    ['Foes', 'Encounter 1'],
    ['Party', undefined],
  ]);
});

test("a renamed creature keeps its history and the GM's cells, and one in the log is not removed unasked", async ({
  page,
  open,
}) => {
  const book = withAsh([{ target: 'Ash', amount: 4 }]);
  const table = await open({ ...book, roster: book.roster.map((row, at) => [...row, at ? '007' : 'Seat']) });
  await table.show('Creatures');
  await table.press(/^Ash Vigor/);
  await table.field('Name').fill('Rowan');
  await table.enter();
  const { log, roster } = await table.stored();
  expect([logEntries(log), roster[1]?.at(-1)]).toEqual([[{ target: 'Rowan', amount: 4 }], '007']);

  await table.press(/^Rowan Vigor/);
  await table.press('Remove from the roster');
  await expect(page.getByRole('dialog')).toContainText('1 row in the log, which would go too');
  await table.press('Do it anyway');
  expect(await table.stored()).toMatchObject({ roster: { length: 1 }, log: { length: 1 } });
  await table.press('Undo');
  await table.press('Undo');
  expect(logEntries((await table.stored()).log)).toEqual([{ target: 'Ash', amount: 4 }]);
});

test('any of 10,000 rows is found, mended, deleted, or given one before it', async ({ page, open }) => {
  const rounds = Array.from({ length: 9998 }, (): LogEntry => ({ event: 'rounds', amount: 1 }));
  const table = await open(withAsh([{ target: 'Ash', amount: 4 }, { target: 'Ahs', amount: 3 }, ...rounds]));
  await table.show('Log');
  await expect(page.locator('.log-row')).toHaveCount(30);
  await table.press('Older');
  await expect(page.locator('.log-row').first()).toContainText('9971');
  await table.press('1 to look at');
  await table.expectAccessible();
  await table.press(/^3 .*Ahs/);
  await table.field('Target').fill('Ash');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('3 vigor');
  await table.expectAccessible();
  await table.enter();

  await table.field('Find in the log').fill('ash');
  await table.press(/^2 /);
  await table.press('Insert a row before');
  await table.field('Target').fill('Ash');
  await table.field('Amount').fill('1');
  await table.enter();
  await table.press(/^3 /);
  await table.press('Delete the row');
  await table.show('Fight');
  await expect(table.card('Ash')).toContainText('12/16');
});

test('a row that changed while its form was open is left alone', async ({ page, open }) => {
  const table = await open(
    withAsh([
      { target: 'Ash', amount: 4 },
      { target: 'Ash', amount: 5 },
    ]),
  );
  await table.show('Log');
  await table.press(/^2 /);
  await page.evaluate(async () => {
    await campaign
      .open()
      .write({ expected: campaign.book, splices: [{ table: 'log', at: 1, count: 1, rows: [] }], note: '' });
  });
  await expect(page.locator('.log-row')).toHaveCount(1);
  await table.press('Delete the row');
  await expect(table.notice).toContainText('changed somewhere else');
  expect(logEntries((await table.stored()).log)).toEqual([{ target: 'Ash', amount: 5 }]);
});

test('a ruling is set, and a closed night is read', async ({ page, open }) => {
  const table = await open(sample('war'));
  await table.show('Campaign');
  await table.choose('Combat fee', 'on');
  await table.settled();
  expect((await table.stored()).rulings).toContainEqual(['combat-fee', 'on']);
  await table.press('Close the night');
  await table.expectAccessible();
  await table.press(/^Night 1, closed [^.]*$/);
  await expect(page.getByRole('dialog').getByText(/Ash.*crit x3/)).toBeVisible();
  await page.getByRole('radio', { name: 'Status' }).check();
  await expect(page.getByRole('columnheader', { name: 'Max Wounds' })).toBeVisible();
  await table.expectAccessible();
});
