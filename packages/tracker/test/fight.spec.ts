import type { LogEntry } from '@woundbook/engine';
import { day } from './day.ts';
import { expect, test, withRows } from './fixture.ts';

const ORDER = ['Hild', 'Bog Troll', 'Wren', 'Mudling 1, Mudling 2, Mudling 3', 'Osric', 'Tamsin'];

const atTheFord = (log: readonly LogEntry[] = []) =>
  withRows(
    day('wv'),
    [],
    [
      { target: 'The ford', event: 'join' },
      ...ORDER.map((target, at): LogEntry => ({ target, event: 'initiative', amount: 20 - at })),
      { target: 'Hild', event: 'turn' },
      ...log,
    ],
  );

test('a fight can be run by keys alone', async ({ page, open }) => {
  const table = await open(atTheFord());
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
    await table.settled();
  };
  await keys('ArrowDown', 'Space', '1', '2', 'Enter');
  await keys('n', 'ArrowDown', 'Space', 'e');
  await table.enter('sha 3');
  await keys('u', 'Control+z', 'Shift+U');
  expect(await table.logged()).toEqual([
    { target: 'Bog Troll', amount: 12 },
    { target: 'Bog Troll', event: 'turn' },
  ]);
  await keys('Control+y');
  await expect(table.card('Wren')).toContainText('shaken (3 rounds)');
  await keys('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Next turn');
});

test("an area effect is one row and one undo, with the monsters' saves rolled on request", async ({ open }) => {
  const table = await open(atTheFord());
  await table.press('All The ford');
  await table.pick('Tamsin');
  await table.press('Area');
  await table.field('DC').fill('17');
  await table.press("Roll the monsters' saves");
  await table.press('Tamsin: failed');
  await table.field('Damage').fill('25 fire');
  await table.enter();
  expect(await table.logged()).toEqual([
    {
      target: 'Tamsin, Bog Troll, Mudling 1, Mudling 2, Mudling 3',
      amount: '25 fire',
      details: 'area, Reflex DC 17 half',
      roll: expect.stringMatching(/^saved(, \d+){4}$/),
    },
  ]);
  await expect(table.card('Tamsin')).toContainText('35/35');
  await table.press('Undo');
  expect(await table.logged()).toEqual([]);
});

test('a readied action comes within the turn that sets it off, and moves its creature', async ({ page, open }) => {
  const table = await open(atTheFord([{ target: 'Bog Troll', event: 'turn' }]));
  await table.press('More for this turn');
  await table.press(/^Ready/);
  await table.press('Next turn');
  await table.press('Next turn');
  await table.press('readied: act now');
  await expect(page.getByLabel('Attacker')).toHaveValue('Bog Troll');
  await expect(table.said('Turn').locator('b')).toHaveText('Osric');
  await expect(page.locator('.who b')).toContainText(['Mudling 3', 'Bog Troll', 'Osric']);
});

test('a group takes one turn, in which each of them attacks', async ({ page, open }) => {
  const table = await open(day('wv'));
  await table.press('Start The ford');
  await page.getByLabel('Foes of one kind act together').check();
  await table.press('Start the fight');
  await table.setInitiative('Mudling 1, Mudling 2, Mudling 3', -5);
  while (!(await table.said('Turn').locator('b').textContent())?.startsWith('Mudling')) await table.press('Next turn');
  await table.press('Attack');
  await table.pick('Hild');
  await table.enter('2');
  await table.enter();
  await expect(page.getByLabel('Attacker')).toHaveValue('Mudling 2');
});

test('reinforcements get an initiative, and a benched creature comes back to its own', async ({ page, open }) => {
  const table = await open(atTheFord());
  await table.press('Bring in The kiln');
  await expect(page.getByLabel('Initiative of Ember Drake')).toHaveText(/\d/);
  await table.pick('Wren');
  await table.press('Other');
  await table.press('Bench');
  await expect(table.card('Wren')).toHaveCount(0);
  await table.press('Bring in Wren');
  await expect(page.getByLabel('Initiative of Wren')).toHaveText('18');
});

test('what cannot be saved is not shown as logged, and is kept until it can be', async ({ page, open }) => {
  const table = await open(atTheFord());
  await table.fail('The store is full.');
  await table.pick('Wren');
  await page.keyboard.type('5\n');
  await expect(table.notice).toContainText('Not saved yet: Wren 5. The store is full.');
  await expect(table.card('Wren')).toContainText('27/27');
  await table.expectAccessible();
  await table.fail();
  await table.press('Try again');
  await expect(table.card('Wren')).toContainText('22/27');
});

test('undo and redo survive a reload', async ({ page, open }) => {
  const table = await open(day('wv'));
  await table.press('Start The ford');
  await table.enter();
  const started = await table.logged();
  await page.reload();
  await table.press('Undo');
  expect(await table.logged()).toEqual([]);
  await page.reload();
  await table.press('Redo');
  expect(await table.logged()).toEqual(started);
});

test('Danger follows the next encounter, and then the one in play', async ({ page, open }) => {
  const table = await open(day('wv'));
  await table.show('Danger');
  await expect(page.getByText(/Tamsin against Bog Troll/)).toBeVisible();
  await table.show('Fight');
  await table.press('Start the encounter The kiln');
  await table.enter();
  await table.show('Danger');
  await expect(page.getByText(/Tamsin against Ember Drake/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Wounds and Vigor' })).toContainText('won by Party');
});

for (const [width, height, colorScheme] of [
  [320, 480, 'light'],
  [390, 780, 'dark'],
  [820, 1100, 'dark'],
  [1280, 760, 'light'],
] as const) {
  test(`every form is accessible at ${width} by ${height}, ${colorScheme}`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const table = await open(
      atTheFord([
        { target: 'Hild', amount: 70 },
        { target: 'Mudling 1', amount: 70 },
        { target: 'Hild, Wren', event: 'effect', amount: 3, details: 'haste' },
      ]),
    );
    for (const mode of ['Attack', 'Area', 'Effect', 'Other', 'Hit']) {
      await table.press(mode);
      if (await table.card('Wren').locator('[aria-pressed=false]').count()) await table.pick('Wren');
      if (mode === 'Other') await table.choose('Event', 'temp');
      await page.keyboard.type(mode === 'Effect' ? 'b' : '9');
      await table.expectAccessible();
    }
    await table.press('More for this turn');
    await table.expectAccessible();
    await table.press('Close');
    for (const [view, text] of [
      ['Danger', 'won by Party'],
      ['Rest', 'How they stand'],
    ] as const) {
      await table.show(view);
      await expect(page.getByText(text)).toBeVisible();
      await table.expectAccessible();
    }
  });
}
