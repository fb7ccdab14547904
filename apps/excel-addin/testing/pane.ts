import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type { RuleSetId } from '@woundbook/engine';
import { newBook, SAMPLES, type Contents } from '@woundbook/workbook';
import { writeCampaignFile } from '@woundbook/workbook/xlsx';
import { build, type Rolldown } from 'vite';
import { DEFAULT_SITE } from '../build/identity.ts';
import { Host } from './office/host.ts';
import type { Bridge } from './office/protocol.ts';
import { Spreadsheet, type Shown } from './office/spreadsheet.ts';

export { Spreadsheet };

const OFFICE_JS = 'https://appsforoffice.microsoft.com/lib/1/hosted/office.js';

/** A campaign as a past release saved it. */
export function fixtureFile(format: number, name: string): Uint8Array {
  return readFileSync(new URL(import.meta.resolve(`@woundbook/workbook/fixtures/format-${format}-${name}.xlsx`)));
}

/** A campaign written as a real .xlsx file, then opened. */
export async function campaignBook(rules: RuleSetId, contents: Contents = SAMPLES[rules]): Promise<Spreadsheet> {
  const campaign = { book: newBook(rules, contents), nights: [], library: [] };
  return Spreadsheet.open(await writeCampaignFile(campaign, { site: DEFAULT_SITE }));
}

export interface OpenPane {
  readonly host: Host;
  /** Types rows into a sheet as the GM would, and tells the pane. */
  readonly type: (sheet: string, address: string, rows: readonly (readonly Shown[])[]) => void;
}

/** Opens the built pane, served at `url`, on a workbook. office.js is the stand-in, and no other host is reached. */
export async function openPane(page: Page, url: string, book: Spreadsheet): Promise<OpenPane> {
  const host = new Host(book);
  const input = fileURLToPath(new URL('office/page.ts', import.meta.url));
  const office = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input, output: { format: 'iife' } } },
  });
  await page.route(
    ({ href }) => !href.startsWith(url),
    (route) => {
      if (route.request().url() === OFFICE_JS)
        return route.fulfill({
          contentType: 'text/javascript',
          body: (office as Rolldown.RolldownOutput).output[0].code,
        });
      host.misuses.push(`A request for ${route.request().url()}`);
      return route.abort();
    },
  );
  const raise: Bridge['excelEvent'] = (...event) =>
    // A page that has closed or is reloading misses the event, as it would in Excel.
    void page.evaluate((it) => (globalThis as unknown as Bridge).excelEvent(...it), event).catch(() => {});
  await page.exposeFunction('excelSync', host.admit(raise));
  await page.exposeFunction('excelMisuse', (what: string) => host.misuses.push(what));
  page.on('pageerror', (error) => host.misuses.push(error.stack ?? error.message));
  await page.goto(`${url}taskpane.html`);
  return { host, type: (sheet, address, rows) => host.byHand(() => book.type(sheet, address, rows)) };
}
