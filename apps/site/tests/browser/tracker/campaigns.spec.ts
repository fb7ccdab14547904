import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { orThrow, track, type Campaign } from '@woundbook/engine';
import { Spreadsheet } from '@woundbook/excel-addin/testing/pane';
import { browserHome } from './home.ts';

test("from a first visit, the sample's first hit takes three actions, 200 kB of script and no other host", async ({
  page,
  baseURL,
}) => {
  const [scripts, others]: [Promise<Buffer>[], string[]] = [[], []];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  page.on('request', (request) => request.url().startsWith(baseURL ?? '') || others.push(request.url()));
  const home = browserHome(page);
  await page.goto('tracker/');
  await expect(page.locator('footer')).toContainText(/unofficial.*Paizo.*Spazalicious Chaos/);
  await home.button(/^Try the sample/).click();
  await home.pick('Dara');
  await home.enter('3');
  await expect(home.said('Last entry')).toContainText(/Dara.*3/);

  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  test.info().annotations.push({ type: 'script', description: `${bytes} bytes gzipped` });
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(200_000);
  expect(others).toEqual([]);
});

for (const colorScheme of ['light', 'dark'] as const)
  test(`campaigns are made, renamed, deleted and restored, in the ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const home = browserHome(page);
    await page.goto('tracker/');
    await home.button(/^New campaign/).click();
    await page.getByRole('radio', { name: /Armor/ }).check();
    await home.expectAccessible();
    await home.field('Name').fill('<b>Fens</b>');
    await page.keyboard.press('Enter');
    await expect(page).toHaveTitle('<b>Fens</b> · Woundbook');
    await home.button('Save').click();
    await expect(page.getByRole('dialog')).toContainText(/Never saved to a file.*kept in this browser/);
    await home.expectAccessible();

    await home.openBridge();
    await home.hit('Ash', 5);
    await home.expectAccessible();
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await expect(page.locator('.campaign-card')).toHaveText([
      /The bridge.*not have everything/,
      /Fens.*Armor.*Never saved/,
    ]);
    await home.button('Rename The bridge').click();
    await home.field('Name').fill('The ford');
    await page.keyboard.press('Enter');
    await home.button('Delete The ford').click();
    await expect(page.locator('.campaign-card')).toHaveCount(1);
    await home.expectAccessible();
    await page.reload();
    await home.button('Restore The ford').click();
    await page.getByRole('link', { name: 'The ford' }).click();
    await expect(home.card('Ash')).toContainText('11/16');
    expect(orThrow(track(JSON.parse(String(await home.save('JSON'))) as Campaign)).creatures[0]?.vigor).toBe(11);
  });

for (const rules of ['wv', 'war'])
  test(`a format 1 workbook under ${rules} opens as it stood, and names the sheet that it leaves`, async ({ page }) => {
    const file = readFileSync(new URL(import.meta.resolve(`@woundbook/workbook/fixtures/format-1-${rules}.xlsx`)));
    const book = await Spreadsheet.open(file);
    const before = book.status();
    book.workbook.addWorksheet('Loot').getCell('A1').value = 'a ring';
    const home = browserHome(page);
    await page.goto('tracker/');
    await home.chooseFile('Old.xlsx', new Uint8Array(await book.workbook.xlsx.writeBuffer()));
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText(['Loot']);
    await home.button('Open the campaign').click();
    for (const [name, { Wounds, 'Max Wounds': most }] of Object.entries(before))
      await expect(home.card(name)).toContainText(`${Wounds}/${most}`);
    const download = page.waitForEvent('download');
    expect((await Spreadsheet.open(await home.save('a workbook'))).status()).toEqual(before);
    expect((await download).suggestedFilename()).toMatch(/^Old \(browser copy\) \d{4}-/);
    await home.button('Save').click();
    await expect(page.getByRole('dialog')).toContainText(/Keep Old\.xlsx.*does not replace it.*Loot/);
  });

test('JSON from the last release says what a correction has changed, until the GM chooses', async ({ page }) => {
  const home = browserHome(page);
  await page.goto('tracker/');
  await home.chooseFile('Old.json', readFileSync(new URL('../../fixtures/format-2.json', import.meta.url)));
  await home.button('Keep as it was').waitFor();
  await page.reload();
  await expect(page.getByRole('listitem')).toContainText([/Ash.*HP 10 → 40/]);
  await home.press('Use the new numbers');
  await page.reload();
  await expect(home.card('Ash')).toContainText('40/40');
});

test('a file that cannot be opened says why, and adds nothing', async ({ page }) => {
  const ours = readFileSync(new URL(import.meta.resolve('@woundbook/workbook/fixtures/format-1-wv.xlsx')));
  const [newer, blank] = [await Spreadsheet.open(ours), await Spreadsheet.open()];
  newer.type('Rulings', 'B4', [[99]]);
  const bytesOf = async ({ workbook }: Spreadsheet) => new Uint8Array(await workbook.xlsx.writeBuffer());
  const home = browserHome(page);
  await page.goto('tracker/');
  for (const [name, contents, cause] of [
    ['budget.xlsx', await bytesOf(blank), 'holds no Woundbook campaign'],
    ['half.xlsx', ours.subarray(0, ours.length / 2), 'damaged'],
    ['newer.xlsx', await bytesOf(newer), 'newer Woundbook'],
    ['notes.txt', 'Ash took 5', 'holds no campaign'],
    ['party.por', 'PK', 'bring it in under Library'],
    ['package.json', '{"name": "x"}', 'not a Woundbook campaign'],
  ] as const) {
    await home.chooseFile(name, contents);
    await expect(home.notice).toContainText(new RegExp(`${name} was not opened.*${cause}`));
  }
  await expect(page.locator('.campaign-card')).toHaveCount(0);
});

test('a campaign that switched to plain hit points opens from either file with its ogre dying', async ({ page }) => {
  const home = browserHome(page);
  await home.openBridge();
  await home.hit('Ogre', 33);
  await home.show('Campaign');
  await home.press('Change the rule set');
  await page.getByRole('radio', { name: /^Plain/ }).check();
  await home.press('Switch');
  await page.reload();
  const files = { 'a.xlsx': await home.save('a workbook'), 'b.json': await home.save('JSON') };
  for (const [name, bytes] of Object.entries(files)) {
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await home.chooseFile(name, bytes);
    await expect(home.card('Ogre')).toContainText(/HP -3\/30.*dying/);
  }
});

test('a double click deletes one campaign, and after the last its Restore is in view', async ({ page }) => {
  const home = browserHome(page);
  await home.openBridge();
  await home.openBridge();
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await home.button('Delete The bridge (2)').dblclick({ delay: 150 });
  await expect(page.locator('.campaign-card')).toHaveText([/^The bridge(?! \()/]);
  await home.button('Delete The bridge').click();
  await expect(home.button('Restore The bridge')).toBeInViewport();
});

test('lasting storage is asked for once a night is closed, when Safari is warned of and a file offered', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => ((sessionStorage.asked = 'yes'), false);
  });
  const asked = () => page.evaluate(() => sessionStorage.asked as unknown);
  const home = browserHome(page);
  await home.openBridge();
  await home.hit('Ash', 5);
  await home.show('Campaign');
  await home.button('Close the night').waitFor();
  expect(await asked()).toBeUndefined();
  await home.press('Close the night');
  await expect.poll(asked).toBe('yes');
  await home.press('Save a file');
  await expect(page.getByRole('dialog')).toContainText(
    /Safari erases a site's storage after seven days.*Save a workbook/,
  );
});
