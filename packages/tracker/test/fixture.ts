import { test as base, expect, type Page } from '@playwright/test';
import type { LogEntry, RosterEntry, RuleSetId } from '@woundbook/engine';
import { serve, type StaticServer } from '@woundbook/testing/browser';
import { logEntries, logRows, newBook, rosterRows, SAMPLES, type Book } from '@woundbook/workbook';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPage } from '../testing/build-page.ts';
import { gameTable } from '../testing/table.ts';

export { expect };

const blanked = (rows: ReturnType<typeof logRows>) => rows.map((row) => row.map((cell) => cell ?? ''));

/** A book with more creatures and rows. */
export function withRows(book: Book, roster: readonly RosterEntry[], log: readonly LogEntry[] = []): Book {
  return {
    ...book,
    roster: [...book.roster, ...blanked(rosterRows(book.roster[0]!, roster))],
    log: [...book.log, ...blanked(logRows(book.log[0]!, log))],
  };
}

export const sample = (rules: RuleSetId = 'wv', log: readonly LogEntry[] = []) =>
  withRows(newBook(rules, SAMPLES[rules]), [], log);

export async function openTracker(page: Page, url: string, book: Book, delay = 0) {
  await page.addInitScript((json) => (sessionStorage.campaign ??= json), JSON.stringify({ book, delay }));
  await page.goto(url);
  const table = gameTable(page);
  await table.settled();
  const stored = () => page.evaluate(() => campaign.book);
  return {
    ...table,
    stored,
    /** The rows that have been stored since the page was opened. */
    logged: async () => logEntries((await stored()).log).slice(book.log.length - 1),
    fail: (failure?: string) => page.evaluate((it) => void (campaign.failure = it), failure),
  };
}

export type Table = Awaited<ReturnType<typeof openTracker>>;

export const test = base.extend<{ delay: number; open: (book: Book) => Promise<Table> }, { server: StaticServer }>({
  /** How long the store takes over each reply. */
  delay: [0, { option: true }],
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'woundbook-tracker-'));
      await buildPage(folder);
      const server = await serve(folder);
      await use(server);
      await server.close();
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async open({ page, server, delay }, use) {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use((book) => openTracker(page, server.url, book, delay));
    expect(errors).toEqual([]);
  },
});
