import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { welcomePlayers } from '@woundbook/seat/server';
import { invite, PHONE, sitDown } from '@woundbook/seat/testing/phone';
import { gameTable } from '@woundbook/tracker/testing/table';
import sirv from 'sirv';
import { DIST } from '../../testing/bundle.ts';
import { campaignBook, openPane } from '../../testing/pane.ts';

test("a player's proposal goes from a phone, through the pane, into the Log sheet", async ({ page, browser }) => {
  const server = createServer(sirv(DIST));
  welcomePlayers(server, { hosts: () => ['127.0.0.2'] });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const phone = await browser.newPage(PHONE);
  try {
    const book = await campaignBook('wv');
    const { host } = await openPane(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, book);
    const [gm, player] = [gameTable(page), gameTable(phone)];
    await gm.settled();
    await sitDown(page, phone, await invite(page), 'Sam', 'Bryn');
    await player.button('Damage').click();
    await player.field('Damage').fill('7');
    await player.button('Send').click();
    await expect(gm.button('Accept')).toBeVisible();
    await gm.expectAccessible();
    await gm.press('Accept');
    await expect(phone.getByRole('region', { name: 'Your character' })).toContainText('Vigor 26 → 19');
    expect(book.records('Log').at(-1)).toMatchObject({ Target: 'Bryn', Amount: 7 });
    expect(host.misuses).toEqual([]);
  } finally {
    await phone.close();
    server.close().closeAllConnections();
  }
});
