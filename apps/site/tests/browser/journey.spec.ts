import { expect, test } from '@playwright/test';
import { invite } from '@woundbook/seat/testing/phone';
import { OTHER_BROWSERS, type Browser } from '@woundbook/testing/other-browsers';
import { readCampaignFile } from '@woundbook/workbook/xlsx';
import { browserHome } from './tracker/home.ts';

const POLL = { timeout: 30_000 };

const ofClass = (name: string) => `//*[contains(concat(" ", @class, " "), " ${name} ")]`;

/** What a GM or a player does with the page in one browser. */
function atTable(browser: Browser) {
  const text = (xpath: string) =>
    browser.run((xpath: string) => document.evaluate(`string(${xpath})`, document).stringValue, xpath);
  const card = (name: string) => `${ofClass('creature')}[.//b = "${name}"]`;
  return {
    press: (label: string) => browser.click(`//button[starts-with(normalize-space(), "${label}")]`),
    pick: (name: string) => browser.click(`${card(name)}${ofClass('pick')}`),
    expectPool: (name: string, pool: string, shown: string) =>
      expect.poll(() => text(`${card(name)}//*[@data-pool = "${pool}"]`), POLL).toContain(shown),
    expectText: (shown: string) => expect.poll(() => text('//body'), POLL).toContain(shown),
  };
}

/** WebKit's small browser asks where a download goes, so the file is taken as the page hands it over. */
function catchDownload(): void {
  HTMLAnchorElement.prototype.click = function () {
    void fetch(this.href)
      .then((reply) => reply.arrayBuffer())
      .then((bytes) => (document.body.dataset.download = new Uint8Array(bytes).join()));
  };
}

function chooseFile({ name, bytes }: { name: string; bytes: number[] }): void {
  const chosen = new DataTransfer();
  chosen.items.add(new File([new Uint8Array(bytes)], name));
  const input = document.querySelector<HTMLInputElement>('input[type=file]')!;
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
}

test.skip(({ isMobile }) => isMobile, 'These browsers have windows of their own.');

for (const { name, installed, open } of OTHER_BROWSERS)
  test(`a short night in ${name}`, async ({ baseURL, page }) => {
    test.skip(!installed && !process.env.CI, `${name} is not installed; .ci/run installs it.`);
    test.slow();
    const browser = await open();
    const gm = atTable(browser);
    try {
      await test.step('the sample opens', async () => {
        await browser.goto(`${baseURL}tracker/`);
        await gm.press('Try the sample');
        await gm.expectPool('Bryn', 'vigor', '26/26');
      });

      await test.step('a hit for 30 takes 26 vigor and 4 wounds', async () => {
        await gm.pick('Bryn');
        await browser.type('30\n');
        await gm.expectPool('Bryn', 'wounds', '20/24');
      });

      await test.step('a reload keeps it', async () => {
        await browser.reload();
        await gm.expectPool('Bryn', 'wounds', '20/24');
      });

      await test.step('a saved workbook has it, and opens again', async () => {
        await browser.run(catchDownload);
        await gm.press('Save');
        await gm.press('Save a workbook');
        const download = () => browser.run(() => document.body.dataset.download ?? '');
        await expect.poll(download, POLL).not.toBe('');
        const bytes = (await download()).split(',').map(Number);
        const { book } = await readCampaignFile(new Uint8Array(bytes));
        expect(book.log.at(-1)).toEqual(expect.arrayContaining(['Bryn', 30]));

        await browser.goto(`${baseURL}tracker/`);
        await gm.expectText('Open a file');
        await browser.run(chooseFile, { name: 'Saved.xlsx', bytes });
        await gm.expectPool('Bryn', 'wounds', '20/24');
      });

      await test.step("as a phone, it takes a seat at Chromium's table, proposes, and keeps the seat", async () => {
        const [host, player] = [browserHome(page), atTable(browser)];
        await host.openBridge();
        await browser.goto(await invite(page));
        await player.press('Ash');
        await host.press(/^Admit/);
        await player.press('Damage');
        await browser.click('//form//input');
        await browser.type('5\n');
        await host.press('Accept');
        await player.expectText('Vigor 16 → 11');
        await browser.reload();
        await player.expectText('Vigor 16 → 11');
      });
    } finally {
      await browser.close();
    }
  });
