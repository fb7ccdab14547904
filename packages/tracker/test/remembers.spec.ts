import type { LogEntry, RosterEntry, RuleSetId } from '@woundbook/engine';
import { newBook } from '@woundbook/workbook';
import { expect, test, withRows } from './fixture.ts';

const body = { hitDice: '4d10', hp: 30, maxVigor: 20, con: 10, str: 12, ac: 15, flatFooted: 12, fort: 4 };

// prettier-ignore
const ROSTER: readonly RosterEntry[] = [
  { ...body, name: 'Ash', side: 'Party', baseAttack: 4, feats: 'Power Attack', attack: 'longsword +5 (1d8+2/19-20)' },
  {
    ...body, name: 'Bree', side: 'Party', uses: '1st level (3/day)', actions: 'cure light wounds (CL 4, uses 1st level)',
  },
  {
    ...body, name: 'Dunewyrm', side: 'Foes', cr: '3', morale: 'yields when wounded', leftOut: 'burrow',
    attack: '2 stings +6 (1d6+2 plus poison 1d2 Str damage, Fort DC 15, 1/round for 4 rounds, cure 1 save)',
  },
];

const fight = (first: string, log: readonly LogEntry[] = [], rules: RuleSetId = 'wv', roster = ROSTER) =>
  withRows(newBook(rules), roster, [
    ...log,
    ...[first, ...['Ash', 'Bree', 'Dunewyrm'].filter((it) => it !== first)].map((target, at): LogEntry => ({
      target,
      event: 'initiative',
      amount: 20 - at,
    })),
    { target: first, event: 'turn' },
  ]);

test.use({ viewport: { width: 1280, height: 800 } });

test('a sting poisons the flat-footed, and the save is asked for in his turn', async ({ page, open }) => {
  const table = await open(fight('Dunewyrm'));
  const chosen = page.getByRole('region', { name: 'Chosen creature' });
  await expect(chosen).toContainText(/stings? \+6\/\+6 \(1d6\+2 plus poison, Fort DC 15.*Left for you to run burrow/);
  await table.press('Attack');
  await table.pick('Ash');
  // 12 hits only his flat-footed AC.
  for (const roll of ['6', '3', '1', '2', '']) await table.enter(roll);
  await table.press('Next turn');
  await expect(chosen).toContainText('Str damage 2, so Str 10');
  await table.expectAccessible();
  await table.press('Next turn');
  await expect(table.notice).toContainText('Still to be settled: poison for Ash.');
  await table.press('Pass it over');
  await expect(table.said('Turn').locator('b')).toHaveText('Bree');
  await table.press('Undo');
  await table.field('Roll of Ash').fill('11');
  await table.enter();
  await expect(table.card('Ash')).not.toContainText('poison');
  await expect(page.getByRole('region', { name: 'Due now' })).toBeHidden();
});

test('a wounded swing pays for the turn, and Power Attack stays on', async ({ page, open }) => {
  const table = await open(fight('Ash', [{ target: 'Ash', amount: 30 }]));
  await table.press('Attack');
  await table.press('Power Attack');
  await table.pick('Dunewyrm');
  await table.enter('2');
  await expect(table.field('1d20 to stay conscious')).toBeVisible();
  await table.enter('15');
  await table.enter();
  await expect(table.card('Ash')).toContainText('Wounds 9/20');
  await expect(table.button('It acts')).toBeHidden();
  for (let turns = 0; turns < 3; turns++) await table.press('Next turn');
  await expect(page.getByLabel('With').locator('option')).toHaveText(['longsword +3']);
});

test('a typed hit that names its attacker pays for the turn', async ({ page, open }) => {
  const table = await open(fight('Ash', [{ target: 'Ash', amount: 30 }]));
  await table.pick('Dunewyrm');
  await page.keyboard.type('4');
  await table.press('Details');
  await table.choose('Attacker', 'Ash');
  await table.field('Roll 1d20 to stay conscious').fill('15');
  await table.enter();
  await expect(table.card('Dunewyrm')).toContainText('Vigor 16/20');
  await expect(table.card('Ash')).toContainText('Wounds 9/20');
  await expect(table.button('It acts')).toBeHidden();
});

test('a foe yields, the fight gives its XP, and the party patches itself up', async ({ page, open }) => {
  const table = await open(
    fight('Dunewyrm', [
      { target: 'Dunewyrm', amount: 30 },
      { target: 'Ash', amount: 19 },
    ]),
  );
  await table.press('It yields');
  await table.press('End the fight');
  await table.press('Patch up');
  await expect(page.getByRole('dialog')).toContainText('Ash: Vigor 1 →');
  await table.press('Log it all');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Order' })).toContainText('It gives 800 XP, or 400 each.');
  await table.press('Undo');
  await expect(table.card('Ash')).toContainText('Vigor 1/20');

  await table.pick('Bree');
  await page.getByText('1st level: 3 of 3').click();
  await table.press('Spend one of 1st level');
  await expect(table.button('cure light wounds 2 left')).toBeVisible();
  await table.press('Give back one of 1st level');
  await expect(table.button('cure light wounds 3 left')).toBeVisible();
});

test('an effect asks for its caster level once, and a double click ends only one', async ({ page, open }) => {
  const table = await open(fight('Bree'));
  for (const effect of ['barkskin', 'stoneskin']) {
    await table.pick('Ash');
    await table.press('Effect');
    await page.keyboard.type(effect);
    if (effect === 'barkskin') await table.field('Caster level').fill('9');
    await table.enter();
  }
  await expect(table.card('Ash')).toContainText(/AC 19.*barkskin \(90 minutes\).*stoneskin \(90 minutes\)/);
  await table.button(/^End barkskin/).dblclick({ delay: 60 });
  await table.settled();
  await expect(table.card('Ash')).toContainText('stoneskin');
  expect((await table.logged()).filter(({ event }) => event === 'end')).toHaveLength(1);
});

test.describe('with late replies', () => {
  test.use({ delay: 1500 });

  test('a second swing meets its target as the first leaves her', async ({ page, open }) => {
    const roster = ROSTER.map((it) => ({ ...it, maxVigor: undefined }));
    roster[2]!.attack = '2 claws +6 (1d6+2)';
    const table = await open(fight('Dunewyrm', [{ target: 'Bree', amount: 27 }], 'war', roster));
    await table.press('Attack');
    await table.pick('Bree');
    await table.press('flat-footed');
    await page.keyboard.type('15\n3\n\n15\n', { delay: 20 });
    await expect(table.field(/2d6\+4/)).toBeVisible({ timeout: 500 });
    await table.enter('10');
    await table.enter();
    expect((await table.logged()).at(-1)).toMatchObject({ amount: 10, details: expect.stringContaining('crit') });
  });

  test('Next turn and then Delay delays the new creature', async ({ page, open }) => {
    const table = await open(fight('Ash'));
    await table.button('Next turn').click();
    await table.button('More for this turn').click();
    await expect(page.getByRole('dialog')).toContainText('Bree will take this turn later.', { timeout: 500 });
    await table.press(/^Delay/);
    await expect(table.card('Bree')).toContainText('delaying');
    await expect(table.said('Turn').locator('b')).toHaveText('Dunewyrm');
  });
});

test('the smallest phone shows a whole card and the name of the turn, beside a prompt and a form', async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const table = await open(
    fight('Bree', [
      { target: 'Bree', amount: 30 },
      { target: 'Dunewyrm', amount: 99 },
    ]),
  );
  await table.pick('Ash');
  await table.press('Heal');
  await page.keyboard.type('5');
  await expect(table.card('Bree')).toBeInViewport({ ratio: 0.95 });
  const clipped = (it: Element) => it.scrollWidth > it.clientWidth;
  expect(await table.said('Turn').locator('b').evaluate(clipped)).toBe(false);
});

test('an aura and confusion are asked for as a turn begins, and one who saves is not asked again', async ({
  page,
  open,
}) => {
  const roster = ROSTER.with(2, {
    ...ROSTER[2]!,
    actions: 'stench (aura, sickened 10 rounds, Fort DC 13 negates, once)',
  });
  const table = await open(fight('Ash', [{ target: 'Bree', event: 'effect', details: 'confused' }], 'wv', roster));
  const due = page.getByRole('region', { name: 'Due now' });
  await table.field('Roll of Ash').fill('9');
  await table.enter();
  await expect(table.said('Last entry')).toContainText('it is safe from stench');
  await table.press('Next turn');
  await expect(due).toContainText(/confused.*Dunewyrm's stench/);
  for (const roll of ['30', '8']) {
    await table.field('Roll of Bree').first().fill(roll);
    await table.enter();
    if (roll === '30') await expect(table.said('Last entry')).toHaveText(/^Bree: Confused: it babbles/);
  }
  await expect(table.card('Bree')).toContainText('sickened (10 rounds)');
  for (let turns = 0; turns < 2; turns++) await table.press('Next turn');
  await expect(table.said('Turn').locator('b')).toHaveText('Ash');
  await expect(due).toBeHidden();
});

test('a constrictor grabs, holds on in its next turn and not before, and is escaped', async ({ page, open }) => {
  const snake = { attack: 'bite +6 (1d4+4 plus grab)', actions: 'constrict (1d4+4, on grapple)', morale: undefined };
  const roster = ROSTER.map((it, at) => ({ ...it, cmb: 5, cmd: 16, ...(at === 2 && snake) }));
  const table = await open(fight('Dunewyrm', [], 'wv', roster));
  await table.press('Attack');
  await table.pick('Ash');
  for (const roll of ['15', '5', '15', '5', '']) await table.enter(roll);
  await expect(table.card('Ash')).toContainText(/Vigor 10\/20.*grappled/);
  await expect(table.button('Hold on')).toBeHidden();
  for (let turns = 0; turns < 3; turns++) await table.press('Next turn');
  await table.field('Roll of Dunewyrm').fill('15');
  await table.enter();
  await expect(table.said('Last entry')).toContainText(/hold on.*succeeds.*constrict on Ash/);
  await expect(table.card('Ash')).toContainText('Vigor 0/20');
  await table.press('Undo');
  await table.press('Next turn');
  await table.field('Roll of Ash').fill('20');
  await table.enter();
  await expect(page.locator('.creatures')).not.toContainText('grappled');
});

test('a cure that was half entered does not reach the next fight, and a huge hit is no date', async ({
  page,
  open,
}) => {
  const table = await open(withRows(newBook('wv'), ROSTER));
  await table.press('Heal');
  await page.keyboard.type('12');
  await table.press('Roll initiative');
  await table.press('Start the fight');
  await table.pick('Dunewyrm');
  await expect(table.field('Damage')).toHaveValue('');
  await page.keyboard.type('46000');
  await expect(table.said('Preview')).toHaveText('Damage is 46000; expected a whole number from 0 to 10000.');
});

test('under Wounds and Armor, rest says whose die is whose, what it returns, and who needs first aid', async ({
  page,
  open,
}) => {
  const roster = ROSTER.map((it) => ({ ...it, maxVigor: undefined, ...(it.name === 'Bree' && { hitDice: '4d8' }) }));
  const hurt: LogEntry[] = [
    { target: 'Ash, Bree', amount: 12, details: 'nonlethal' },
    { target: 'Ash', event: 'wound', amount: 2 },
  ];
  const table = await open(withRows(newBook('war'), roster, hurt));
  await table.show('Rest');
  await expect(table.said('Preview')).toHaveText('Ash is bleeding, and needs first aid before this.');
  await page.getByRole('radio', { name: 'First aid' }).check();
  await table.press('Log');
  await page.getByRole('radio', { name: 'Nights' }).check();
  await expect(table.field(/1d10 for Ash, 1d8 for Bree/)).toBeVisible();
  await page.getByRole('radio', { name: 'Treated weeks', exact: true }).check();
  await table.field('Amount').fill('4');
  await expect(table.said('Preview')).toContainText('Bree: HP 18 → 30');
});

test('a card that is far out of view shows its hit too', async ({ page, open }) => {
  const table = await open(withRows(newBook('wv'), [ROSTER[0]!, { ...body, name: 'Orc', side: 'Foes', count: 80 }]));
  await table.press('All Foes');
  await page.getByRole('textbox', { name: 'Damage' }).fill('3');
  await table.enter();
  await expect(table.card('Orc 80')).toContainText('Vigor 17/20');
  await expect(table.card('Orc 80')).toHaveAttribute('data-picked', 'false');
});
