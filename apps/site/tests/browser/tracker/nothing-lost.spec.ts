import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test, type Page } from '@playwright/test';
import { campaignBook, openPane, Spreadsheet } from '@woundbook/excel-addin/testing/pane';
import { launchOptions, serve } from '@woundbook/testing/browser';
import { siteAddress } from '../../../src/address.ts';
import { buildWorker } from '../../../src/offline/integration.ts';
import { browserHome, SITE_DIR } from './home.ts';

test.use({ serviceWorkers: 'allow' });
test.skip(({ isMobile }) => isMobile, 'Storage is the same at any width.');
test.setTimeout(180_000);

const base = siteAddress().pathname;
const readyOffline = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

test('a fight played offline outlives its browser, and its workbook recalculates and opens in the pane', async ({
  page: panePage,
  baseURL,
}) => {
  const launch = () =>
    chromium.launchPersistentContext(test.info().outputPath('profile'), { ...launchOptions, serviceWorkers: 'allow' });
  const server = await serve(SITE_DIR, { base });
  let browser = await launch();
  let page = await browser.newPage();
  await page.goto(`${server.url}tracker/`);
  await readyOffline(page);
  const { installabilityErrors } = await (await browser.newCDPSession(page)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors).toEqual([]);
  await server.close();

  let home = browserHome(page);
  await home.openBridge(server.url);
  await home.press('Roll initiative');
  await home.press('Start the fight');
  await home.hit('Ogre', 25);
  await home.hit('Ash', 7);
  await home.show('Campaign');
  await home.press('Close the night');
  await home.show('Fight');
  await home.hit('Ash', 2);
  const pools = await home.pools();
  await home.pick('Ogre');
  await page.keyboard.type('1');
  await browser.close();

  browser = await launch();
  page = await browser.newPage();
  home = browserHome(page);
  await page.goto(`${server.url}tracker/`);
  await page.getByRole('link', { name: 'The bridge' }).click();
  await expect.poll(home.pools).toEqual(pools);
  const book = await Spreadsheet.open(await home.save('a workbook'));
  await browser.close();

  expect(book.status()).toMatchObject({
    Ash: { Vigor: 7, Wounds: 28 },
    Ogre: { Vigor: 0, Wounds: 27 },
    Lurker: { Conditions: 'away' },
  });
  expect(book.records('Roster').map(({ Notes }) => Notes)).toEqual(['=1+1', 'secretly a prince', '']);
  const pane = await openPane(panePage, `${baseURL}addin/`, book);
  home = browserHome(panePage);
  await expect.poll(home.pools).toEqual(pools);
  await home.show('Campaign');
  await home.button(/^Night 1, closed [^.]*$/).click();
  await expect(panePage.getByRole('dialog').getByText('Ogre · 25')).toBeVisible();
  expect(pane.host.misuses).toEqual([]);
});

test('a campaign played in the pane opens in the browser as it stood', async ({ page, context, baseURL }) => {
  const book = await campaignBook('war');
  const panePage = await context.newPage();
  await openPane(panePage, `${baseURL}addin/`, book);
  const [pane, home] = [browserHome(panePage), browserHome(page)];
  await pane.hit('Dara', 4);
  await pane.press('Roll initiative');
  await pane.press('Start the fight');
  const [pools, status] = [await pane.pools(), book.status()];
  expect(pools.length).toBeGreaterThan(0);

  await page.goto('tracker/');
  await home.chooseFile('From Excel.xlsx', new Uint8Array(await book.workbook.xlsx.writeBuffer()));
  await expect.poll(home.pools).toEqual(pools);
  expect((await Spreadsheet.open(await home.save('a workbook'))).status()).toEqual(status);
});

test('a tab that closes as an entry is being stored keeps all that it showed', async ({ page, context }) => {
  await browserHome(page).openBridge();
  for (let closed = 1; closed <= 4; closed++) {
    const tab = await context.newPage();
    await tab.goto(page.url());
    await browserHome(tab).hit('Ash', 2);
    await browserHome(tab).pick('Ogre');
    await tab.keyboard.type('3\n');
    await tab.close();
  }
  await page.reload();
  await expect(browserHome(page).card('Ash')).toContainText('8/16');
  await expect(browserHome(page).card('Ogre')).toContainText(/Vigor (22|19|16|13|10)\/22/);
});

test('two tabs follow each other, and entries made at once are both kept', async ({ page, context }) => {
  const home = browserHome(page);
  await home.openBridge();
  const second = await context.newPage();
  const other = browserHome(second);
  await second.goto(page.url());
  await other.hit('Ash', 5);
  await expect(home.card('Ash')).toContainText('11/16');
  await Promise.all([home.hit('Ogre', 3), other.hit('Ogre', 4)]);
  for (const tab of [home, other]) await expect(tab.card('Ogre')).toContainText('15/22');
});

test('a change to the library reaches a second tab, and leaves the dot on until a workbook is saved', async ({
  page,
  context,
}) => {
  const home = browserHome(page);
  await home.openBridge();
  const second = await context.newPage();
  const other = browserHome(second);
  await second.goto(page.url());
  await other.card('Ash').waitFor();
  await other.show('Library');
  const expectSaved = (saved: boolean) => expect(home.button('Save')).toHaveAttribute('data-saved', `${saved}`);
  await expectSaved(true);

  await home.show('Library');
  await home.press('Bring in monsters');
  await home.field(/^Stat blocks/).fill('Name,Hit Dice,Con\nFen Imp,2d10,10');
  await home.press('Keep in the library');
  await expect(other.button('Add Fen Imp')).toBeVisible();
  await expectSaved(false);
  await home.save('JSON');
  await expectSaved(false);
  await home.save('a workbook');
  await expectSaved(true);
});

test('with storage full, an entry waits unshown and the campaign can still be saved', async ({ page }) => {
  const home = browserHome(page);
  await home.openBridge();
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is put back as it was.
    const { put } = IDBObjectStore.prototype;
    addEventListener('room', () => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await home.pick('Ash');
  await page.keyboard.type('5\n');
  await expect(home.notice).toContainText('storage is full');
  await expect(home.card('Ash')).toContainText('16/16');
  expect(String(await home.save('JSON'))).toContain('secretly a prince');
  await expect(home.button('Save')).toHaveAttribute('data-saved', 'false');
  await page.evaluate(() => dispatchEvent(new Event('room')));
  await home.press('Try again');
  await page.reload();
  await expect(home.card('Ash')).toContainText('11/16');
});

test('blocked storage is named before anything is played', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.goto('tracker/');
  await expect(page.getByRole('alert')).toContainText('blocking storage');
});

test('an update to the site leaves an open tab working, and keeps the campaign', async ({ page, context }) => {
  const folder = test.info().outputPath('site');
  cpSync(SITE_DIR, folder, { recursive: true });
  const server = await serve(folder, { base });
  const home = browserHome(page);
  await home.openBridge(server.url);
  await readyOffline(page);
  await home.hit('Ash', 5);

  // The new version has lost a part that the open tab has yet to load.
  const part = readdirSync(join(folder, '_astro')).find((name) => name.startsWith('log-view.'))!;
  renameSync(join(folder, '_astro', part), join(folder, 'gone.js'));
  const html = join(folder, 'tracker/index.html');
  writeFileSync(html, readFileSync(html, 'utf8').replace('<html', '<html data-version="2"'));
  await buildWorker(folder);
  const second = await context.newPage();
  await second.goto(`${server.url}tracker/`);
  await second.evaluate(() => navigator.serviceWorker.ready.then((it) => it.update()).then(() => {}));
  await second.getByRole('button', { name: 'Update' }).click({ timeout: 60_000 });
  await expect(second.getByText('other tabs first')).toBeVisible();
  await home.show('Log');
  await expect(page.locator('.log-row')).toHaveCount(1);

  await page.close();
  await second.getByRole('button', { name: 'Update' }).click();
  await expect(second.locator('html')).toHaveAttribute('data-version', '2');
  await second.getByRole('link', { name: 'The bridge' }).click();
  await expect(browserHome(second).card('Ash')).toContainText('11/16');
  await server.close();
});
