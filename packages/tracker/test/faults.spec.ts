import type { LogEntry, RosterEntry } from '@woundbook/engine';
import { newBook } from '@woundbook/workbook';
import { expect, test, withRows, type Table } from './fixture.ts';

// prettier-ignore
const CAST: readonly RosterEntry[] = [
  { name: 'Ash', side: 'Party', class: 'fighter 6', hitDice: '6d10+12', hp: 52, con: 14, ac: 20, flatFooted: 15, fort: 6, attack: 'longsword +10/+5 (1d8+5)' },
  { name: 'Bryn', side: 'Party', class: 'cleric 5', hitDice: '5d8+5', hp: 31, con: 12, ac: 17, fort: 5, attack: 'mace +5 (1d8+2)' },
  { name: 'Dara', side: 'Party', class: 'wizard 5', hitDice: '5d6', hp: 20, con: 10, ac: 13, fort: 1 },
  { name: 'Fen Brute', side: 'Foes', hitDice: '8d8+32', hp: 68, con: 18, ac: 17, flatFooted: 12, fort: 10, attack: 'hook +11/+6 (2d6+7)' },
  { name: 'Goblin', side: 'Foes', count: 2, hitDice: '1d10+1', hp: 6, con: 12, ac: 16, flatFooted: 11, fort: 3, attack: 'knife +2 (1d4)' },
];

const cast = (log: readonly LogEntry[] = [], rules: 'wv' | 'war' = 'wv', roster = CAST) =>
  withRows(newBook(rules), roster, log);

/** A fight in this order, at the turn of the first. */
const fight = (...names: string[]): LogEntry[] => [
  ...names.map((target, at): LogEntry => ({ target, event: 'initiative', amount: 18 - at })),
  { target: names[0], event: 'turn' },
];

/** Ash has 40 vigor and 28 wounds, so this leaves 13: one below the threshold. */
const ASH_WOUNDED: LogEntry = { target: 'Ash', amount: 55 };

async function hit(table: Table, name: string, amount: number) {
  await table.pick(name);
  await table.enter(String(amount));
}

/** Ash's first swing, which hits for 8. */
async function swingAt(table: Table, name: string) {
  await table.pick(name);
  for (const typed of ['15', '8', '']) await table.enter(typed);
}

for (const delay of [0, 400]) {
  test.describe(`with replies after ${delay} ms`, () => {
    test.use({ delay });

    test('two hits typed without a pause are two hits', async ({ page, open }) => {
      const table = await open(cast());
      await table.pick('Bryn');
      await page.keyboard.type('5\n');
      await table.pick('Dara');
      await table.enter('7');
      expect(await table.logged()).toEqual([
        { target: 'Bryn', amount: 5 },
        { target: 'Dara', amount: 7 },
      ]);
    });

    test('whoever was attacked is not healed along with the next', async ({ open }) => {
      const table = await open(cast(fight('Ash')));
      await table.press('Attack');
      await swingAt(table, 'Fen Brute');
      await table.press('Heal');
      await hit(table, 'Dara', 14);
      expect((await table.logged()).at(-1)).toEqual({ target: 'Dara', event: 'heal', amount: 14 });
    });

    test('a creature that was attacked has no target when its turn comes', async ({ open }) => {
      const table = await open(cast(fight('Ash', 'Goblin 1')));
      await table.press('Attack');
      await swingAt(table, 'Goblin 1');
      await table.press('Next turn');
      for (const typed of ['19', '3']) await table.enter(typed);
      await expect(table.said('Preview')).toHaveText('No target yet. Pick whom Goblin 1 attacks.');
      expect(await table.logged()).toHaveLength(2);
    });

    test('two entries can be undone and both put back, and Undo stays where it is', async ({ open }) => {
      const table = await open(cast());
      await hit(table, 'Bryn', 5);
      await hit(table, 'Dara', 7);
      const both = await table.logged();
      await table.button('Undo').dblclick();
      await table.settled();
      expect(await table.logged()).toEqual([]);
      await table.button('Redo').dblclick();
      await table.settled();
      expect(await table.logged()).toEqual(both);
    });

    test('Undo in a new fight takes back the last thing done, and not the old order', async ({ page, open }) => {
      const table = await open(cast(fight('Fen Brute', 'Ash')));
      for (const item of [/^Next round/, /^End the fight/]) {
        await table.press('More for this turn');
        await table.press(item);
      }
      await table.press('Roll initiative');
      await table.field('Ash').fill('31');
      await table.field('Bryn').fill('30');
      await table.enter();
      await table.setInitiative('Dara', 40);
      await table.press('Undo');
      await expect(page.locator('.who b').first()).toHaveText('Ash');
      await expect(page.getByLabel('Initiative of Bryn')).toHaveText('30');
      await expect(table.said('Turn')).toContainText('Round 1');
    });

    test('a turn that has been paid for stays paid on going back to it', async ({ page, open }) => {
      const table = await open(cast([ASH_WOUNDED, ...fight('Ash', 'Bryn')]));
      await table.field('Roll of Ash').fill('18');
      await table.press('It acts');
      await table.press('Next turn');
      await table.press('Previous turn');
      await expect(page.getByLabel('Due now')).toHaveText('Ash: It has paid for this turn.');
      await expect(table.card('Ash')).toContainText('12/28');
    });

    test('Next turn pressed twice passes two turns', async ({ open }) => {
      const table = await open(cast(fight('Ash', 'Bryn', 'Dara')));
      await table.button('Next turn').dblclick();
      await table.settled();
      await expect(table.said('Turn').locator('b')).toHaveText('Dara');
    });

    test('a click on an initiative and a new number replace the old one', async ({ page, open }) => {
      const table = await open(cast(fight('Ash', 'Bryn')));
      await table.setInitiative('Ash', 17);
      await expect(page.getByLabel('Initiative of Ash')).toHaveText('17');
      expect(await table.logged()).toEqual([{ target: 'Ash', event: 'initiative', amount: 17 }]);
    });
  });
}

test('flat-footed and coup de grace do not follow the attacker to another target', async ({ open }) => {
  const table = await open(cast([...fight('Ash'), { event: 'rounds', amount: 1 }, { target: 'Ash', event: 'turn' }]));
  await table.press('Attack');
  await table.press('flat-footed');
  await swingAt(table, 'Fen Brute');
  await table.pick('Goblin 1');
  await table.enter('7');
  await expect(table.said('Preview')).toContainText('AC 16');
  await table.press('coup de grace');
  await table.enter('');
  await table.enter('');
  expect((await table.logged()).at(-1)?.details).toContain('coup de grace');
  await table.pick('Goblin 2');
  await expect(table.button('coup de grace')).toHaveAttribute('aria-pressed', 'false');
  await expect(table.field('Attack d20')).toBeVisible();
});

test('fixed damage is not asked for as a roll', async ({ open }) => {
  const table = await open(cast(fight('Ash'), 'wv', CAST.with(0, { ...CAST[0]!, attack: 'blowgun +10 (1)' })));
  await table.press('Attack');
  await table.pick('Fen Brute');
  await table.enter('12');
  await table.press('Log');
  expect((await table.logged()).at(-1)).toMatchObject({ target: 'Fen Brute', amount: 1 });
});

test('the attack of one who collapses from making it still counts', async ({ open }) => {
  const table = await open(cast([ASH_WOUNDED, ...fight('Ash')]));
  await table.field('Roll of Ash').fill('3');
  await table.press('It acts');
  await expect(table.card('Ash')).toContainText('unconscious');
  await table.press('Attack');
  await swingAt(table, 'Fen Brute');
  expect((await table.logged()).at(-1)).toMatchObject({ target: 'Fen Brute', amount: 8 });
});

test('a staggered creature is offered one swing', async ({ page, open }) => {
  const table = await open(cast([ASH_WOUNDED, ...fight('Ash')]));
  await table.press('Attack');
  await expect(page.getByLabel('With').locator('option')).toHaveText(['longsword +10']);
  await swingAt(table, 'Fen Brute');
  // That Enter rolled his check to stay conscious.
  await table.enter();
  await expect(table.said('Preview')).toContainText('No target yet');
});

test('when the first creature dies on its own turn, the second is next', async ({ open }) => {
  const table = await open(cast(fight('Goblin 1', 'Ash', 'Bryn')));
  await hit(table, 'Goblin 1', 99);
  await table.press('Next turn');
  await expect(table.said('Turn').locator('b')).toHaveText('Ash');
});

test("a creature with no Attack is not handed another's", async ({ page, open }) => {
  const table = await open(cast(fight('Dara', 'Ash')));
  await table.press('Attack');
  await expect(page.getByText('Dara has no attack.')).toBeVisible();
  await expect(page.getByLabel('With')).toHaveCount(0);
});

test('it is the party that rests, though it has no Side and comes last', async ({ open }) => {
  const roster = CAST.map((it) => (it.side === 'Party' ? { ...it, side: undefined } : it)).toReversed();
  const table = await open(cast([], 'wv', roster));
  await table.show('Rest');
  await table.press('Log');
  expect(await table.logged()).toEqual([{ target: 'Dara, Bryn, Ash', event: 'rest' }]);
});

test("a party's rolled rest shows everyone's result, and is one undo", async ({ page, open }) => {
  const table = await open(cast([{ target: 'Party', amount: 15, details: 'nonlethal' }], 'war'));
  await table.show('Rest');
  await table.press('Roll and log');
  await expect(page.getByLabel('Results')).toContainText(/Ash.*returns.*Bryn.*returns.*Dara.*returns/);
  await table.press('Undo');
  expect(await table.logged()).toEqual([]);
});

test('twenty treated weeks return hit points too', async ({ page, open }) => {
  const hurt: LogEntry[] = [
    { target: 'Ash', amount: 30, details: 'nonlethal' },
    { target: 'Ash', event: 'wound', amount: 2 },
    { target: 'Ash', event: 'first aid' },
  ];
  const table = await open(cast(hurt, 'war'));
  await table.show('Rest');
  await page.getByRole('radio', { name: 'Treated weeks', exact: true }).check();
  await table.field('Amount').fill('20');
  await table.press('Roll and log');
  await expect(page.getByRole('group', { name: 'Ash' })).toContainText('52/52');
});

test('a closed night leaves no order and nothing to close again', async ({ page, open }) => {
  const table = await open(cast([{ target: 'Goblin 2', event: 'temp', amount: 5 }, ...fight('Ash', 'Bryn')]));
  await table.show('Campaign');
  await table.press('Close the night');
  await expect(table.said('Last entry')).toContainText('Night 1');
  await expect(table.button('Close the night')).toBeDisabled();
  await page.reload();
  await expect(table.button('Roll initiative')).toBeVisible();
  await expect(table.button('Undo')).toBeEnabled();
  await expect(table.card('Goblin 2')).toContainText('+5 temp');
});

test('there is a way back from ending the fight, and from leaving the party behind', async ({ page, open }) => {
  const table = await open(cast([ASH_WOUNDED, ...fight('Bryn', 'Ash')]));
  await table.press('More for this turn');
  await table.press(/^End the fight/);
  await table.press('Undo');
  await expect(table.said('Turn').locator('b')).toHaveText('Bryn');

  await table.show('Campaign');
  await page.getByLabel('Leave Party behind').check();
  await table.press('Close the night');
  await table.press('Bring back someone left behind');
  await table.press('Bring back Party');
  await table.show('Fight');
  await expect(table.card('Ash')).toContainText('13/28');
});

test('a 0 for a check brings a message, and is not rolled', async ({ page, open }) => {
  const table = await open(cast([ASH_WOUNDED, ...fight('Ash')]));
  await table.field('Roll of Ash').fill('0');
  await table.press('It acts');
  await expect(page.getByLabel('Due now')).toContainText('1d20 gives 1 to 20');
  await table.pick('Ash');
  await table.press('Other');
  await table.choose('Event', 'act');
  await table.field('Roll 1d20 to stay conscious').fill('0');
  await table.enter();
  await expect(table.said('Preview')).toContainText('1d20 gives 1 to 20');
  expect(await table.logged()).toEqual([]);
});

test('Party and party are one side', async ({ page, open }) => {
  await open(cast([], 'wv', CAST.with(1, { ...CAST[1]!, side: 'party' })));
  await expect(page.getByLabel('Pick a side').getByRole('button')).toHaveText(['All Party', 'All Foes']);
});

test('at 320 by 480 with a prompt showing, the preview and Undo are in view', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  const table = await open(cast([ASH_WOUNDED, { target: 'Ash', event: 'bleed', amount: 1 }, ...fight('Ash')]));
  await table.pick('Fen Brute');
  await page.keyboard.type('12');
  for (const part of [table.button('It acts'), table.said('Preview'), table.button('Undo')])
    await expect(part).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator('body')).not.toContainText('Log "act"');
});

test('Danger leaves the dead out of a new fight', async ({ page, open }) => {
  const goblin = { ...CAST[4]!, name: 'Latecomer', count: undefined };
  const table = await open(cast([{ target: 'Fen Brute, Goblin 1, Goblin 2', amount: 200 }], 'wv', [...CAST, goblin]));
  await table.show('Danger');
  await expect(page.getByText('Ash, Bryn, Dara against Latecomer.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Wounds and Vigor' })).toContainText(/(100|>99)% won by Party/);
});
