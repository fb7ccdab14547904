import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { buildPage } from '@woundbook/tracker/testing/build-page';
import { bookOf } from '@woundbook/tracker/testing/seats';
import { gameTable } from '@woundbook/tracker/testing/table';
import sirv from 'sirv';
import { welcomePlayers } from '../server/local.ts';
import { ASH, BRYN, OGRE } from '../testing/party.ts';
import { PHONE } from '../testing/phone.ts';

interface Fixtures {
  /** Opens the tracker from a server of its own, with the relay built in or with none. */
  openTracker: (options?: { relay: boolean }) => Promise<ReturnType<typeof gameTable>>;
  newPhone: () => Promise<Page>;
}

export const test = base.extend<Fixtures, { built: string }>({
  built: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'woundbook-seat-'));
      await buildPage(folder);
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async openTracker({ page, built }, use) {
    const server = createServer(sirv(built));
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(async ({ relay } = { relay: true }) => {
      if (relay) welcomePlayers(server, { hosts: () => ['127.0.0.2'] });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const campaign = JSON.stringify({ book: bookOf([ASH, BRYN, OGRE]) });
      await page.addInitScript((json) => (sessionStorage.campaign ??= json), campaign);
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      const table = gameTable(page);
      await table.settled();
      return table;
    });
    await page.close();
    server.close().closeAllConnections();
    expect(errors).toEqual([]);
  },
  async newPhone({ browser }, use) {
    const phones: Page[] = [];
    const errors: Error[] = [];
    await use(async () => {
      const phone = await (await browser.newContext(PHONE)).newPage();
      phone.on('pageerror', (error) => errors.push(error));
      // Loopback counts as secure, so what a phone on plain HTTP lacks has to be taken away.
      await phone.addInitScript(() => {
        for (const name of ['subtle', 'randomUUID']) Reflect.deleteProperty(Crypto.prototype, name);
        for (const name of ['wakeLock', 'serviceWorker', 'vibrate']) Reflect.deleteProperty(Navigator.prototype, name);
      });
      phones.push(phone);
      return phone;
    });
    for (const phone of phones) await phone.context().close();
    expect(errors).toEqual([]);
  },
});
