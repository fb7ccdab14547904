import { test as base, expect } from '@playwright/test';
import { serve, type StaticServer } from '@woundbook/testing/browser';
import { gameTable } from '@woundbook/tracker/testing/table';
import { DIST } from '../../testing/bundle.ts';
import { openPane, type OpenPane, type Spreadsheet } from '../../testing/pane.ts';

type Table = OpenPane & ReturnType<typeof gameTable> & { readonly book: Spreadsheet };

export const test = base.extend<{ open: (book: Spreadsheet) => Promise<Table> }, { server: StaticServer }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await serve(DIST, { base: '/games/addin/' });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  async open({ page, server }, use) {
    let pane: OpenPane | undefined;
    await use(async (book) => ({ ...gameTable(page), ...(pane = await openPane(page, server.url, book)), book }));
    expect(pane?.host.misuses ?? []).toEqual([]);
  },
});
