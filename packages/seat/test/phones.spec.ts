import { expect, type Page } from '@playwright/test';
import { serveAlone } from '@woundbook/relay';
import { gameTable } from '@woundbook/tracker/testing/table';
import { SEAT_PAGE } from '../server/local.ts';
import { invite, sitDown } from '../testing/phone.ts';
import { test } from './fixture.ts';

function player(phone: Page) {
  const table = gameTable(phone);
  const sending = phone.getByRole('region', { name: 'Send to the GM' });
  return {
    ...table,
    sheet: phone.getByRole('region', { name: 'Your character' }),
    sent: phone.getByRole('status', { name: 'Sent' }),
    tap: (name: string) => table.button(name).click(),
    async send(texts: Record<string, string>, from = sending) {
      for (const [name, text] of Object.entries(texts)) await table.field(name).fill(text);
      await from.locator('.primary').click();
    },
  };
}

const proposalOn = (gm: Page) => gm.getByRole('region', { name: 'Players' });

test('a player follows a fight and rolls from a phone', async ({ page, openTracker, newPhone }) => {
  const gm = await openTracker();
  const [link, phone, television] = [await invite(page), await newPhone(), await newPhone()];
  const sam = player(phone);
  const asked = phone.getByRole('region', { name: 'The GM asks' });
  await sitDown(page, phone, link, '<b>Sam</b>', 'Ash');
  await sitDown(page, television, link, 'TV', 'Nobody, I only watch');
  await expect(television.getByRole('listitem')).toHaveText([/Ash.*16\/16/, /Bryn/, /Ogre\s*unhurt/]);

  await test.step('initiative', async () => {
    await gm.press('Roll initiative');
    await gm.press('Ask Ash to roll');
    await sam.send({ 'Initiative total': '30' }, asked);
    await expect(gm.field('Ash')).toHaveValue('30');
    await gm.press('Start the fight');
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Round 1 Your turn');
  });

  await test.step('an attack, accepted with Enter', async () => {
    await sam.tap('Attack');
    await sam.choose('Target', 'Ogre');
    // A thumb has to hit it.
    expect((await sam.button('Send').boundingBox())?.height).toBeGreaterThanOrEqual(40);
    await sam.send({ 'Attack (1d20)': '12', 'Damage (1d8+2)': '11' });
    await expect(phone.getByText('from 3 to 10')).toBeVisible();
    await sam.send({ 'Damage (1d8+2)': '7' });
    await expect(proposalOn(page)).toContainText(/<b>Sam<\/b>: Ash attacks Ogre.*Vigor 22 → 15.*17 hits AC 17/);
    await gm.expectAccessible();
    await sam.expectAccessible();
    await gm.enter();
    await expect(gm.card('Ogre')).toContainText('15/22');
    await expect(sam.sent).toHaveText('Accepted: attacks Ogre.');
  });

  await test.step('an action that is declined, and damage that is changed', async () => {
    await sam.tap('Action');
    await sam.tap('Ogre');
    await sam.send({});
    await expect(proposalOn(page)).toContainText(/burning hands on Ogre.*Rolled here/);
    await gm.press('Decline');
    await expect(sam.sent).toContainText('Declined');
    await sam.tap('Damage');
    await sam.send({ Damage: '9' });
    await gm.press('Change');
    await proposalOn(page).getByLabel('Amount').fill('6');
    await gm.enter();
    await expect(sam.sheet).toContainText('Last change: Vigor 16 → 10');
    await expect(sam.sent).toContainText('Accepted with changes');
  });

  await test.step('a save that the GM asks for, and the check that follows', async () => {
    await gm.pick('Ash');
    await gm.press('Area');
    await gm.field('Damage').fill('50 fire');
    await gm.field('DC').fill('16');
    await gm.press('Ask Ash to roll');
    await expect(asked).toContainText('Roll a Reflex save');
    await sam.send({ 'The d20, with no bonus': '14' }, asked);
    await expect(gm.button('Ash: rolled 14')).toBeVisible();
    await gm.press('Log');
    const owed = phone.getByRole('region', { name: 'This turn: act' });
    await expect(owed).toContainText('Wounds 13 → 12');

    await gm.press('Invite players');
    await page.getByLabel('Checks and initiative go straight in').check();
    await gm.expectAccessible();
    await gm.press('Close');
    await owed.getByRole('textbox').fill('15');
    await sam.tap('I act');
    await expect(gm.card('Ash')).toContainText('12/28');
    await expect(owed).toBeHidden();
  });

  await test.step('a seat outlives both reloads and a sleep, until the GM ends it', async () => {
    await Promise.all([page.reload(), phone.reload()]);
    await expect(sam.sheet).toContainText('12/28');
    await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await gm.pick('Ash');
    await gm.enter('1');
    await expect(sam.sheet).toContainText('11/28');
    await gm.press('Invite players');
    await page.getByRole('group', { name: 'Seat of <b>Sam</b>' }).getByRole('button').click();
    await expect(phone.getByText('Whom do you play?')).toBeVisible();
    await gm.press('End the table');
    await expect(phone.getByRole('alert')).toHaveText('The GM has ended this table.');
    await expect.poll(() => fetch(link).catch(() => 'closed')).toBe('closed');
  });
});

test('a hosted tracker plays through a bad line and a relay that restarts', async ({ page, openTracker, newPhone }) => {
  const gm = await openTracker({ relay: false });
  const options = { page: SEAT_PAGE, host: '127.0.0.1', trackers: [page.url()] };
  let relay = await serveAlone({ ...options, port: 0 });
  try {
    await gm.press('Invite players');
    await expect(page.getByRole('dialog')).toContainText(/No relay answers.*npm run relay/);
    await gm.field("Relay's address").fill(relay.url);
    await gm.press('Connect');
    await gm.press('Close');

    const phone = await newPhone();
    // Of every three messages each way, one is lost, one is late and one comes twice.
    await phone.routeWebSocket(/relay/, (near) => {
      const far = near.connectToServer();
      for (const [from, to] of [
        [near, far],
        [far, near],
      ] as const) {
        let count = 0;
        from.onMessage((message) => {
          const delays = String(message).startsWith('42') ? [[], [700], [0, 900]][count++ % 3]! : [0];
          for (const delay of delays) setTimeout(() => to.send(message), delay);
        });
      }
    });
    const sam = player(phone);
    await sitDown(page, phone, await invite(page), 'Sam', 'Ash');
    await sam.tap('Damage');
    await sam.send({ Damage: '3' });
    await gm.press('Accept');

    await relay.close();
    await expect(proposalOn(page)).toContainText('The relay is out of reach');
    await sam.send({ Damage: '4' });
    await gm.pick('Ash');
    await gm.enter('1');
    await expect(gm.card('Ash')).toContainText('12/16');

    relay = await serveAlone({ ...options, port: Number(new URL(relay.url).port) });
    await expect(proposalOn(page)).toContainText('Ash takes 4 damage', { timeout: 30_000 });
    await gm.press('Accept');
    await expect(sam.sent).toHaveText('Accepted: takes 4 damage.');
    await expect(sam.sheet).toContainText('8/16');
    await expect(proposalOn(page)).toBeEmpty();
  } finally {
    await relay.close();
  }
});
