import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { gameTable } from '@woundbook/tracker/testing/table';

export const SITE_DIR = process.env.SITE_DIR ?? 'dist';

/** Ash has 16 vigor and 28 wounds; the ogre, 22 and 30. */
const BRIDGE = {
  roster: [
    ['Name', 'Side', 'Encounter', 'Hit Dice', 'HP', 'Con', 'AC', 'Notes'],
    ['Ash', 'Party', '', '3d10', '', 14, 16, '=1+1'],
    ['Ogre', 'Foes', '', '4d8+8', 30, 15, 17, 'secretly a prince'],
    ['Lurker', 'Foes', 'Under the bridge', '2d8', '', 12, 13, ''],
  ],
};

/** The tracker in its browser home. */
export function browserHome(page: Page) {
  const table = gameTable(page);
  async function chooseFile(name: string, contents: Uint8Array | string) {
    const chooser = page.waitForEvent('filechooser');
    await table.button(/^Open a file/).click();
    await (await chooser).setFiles({ name, mimeType: '', buffer: Buffer.from(contents) });
  }
  return {
    ...table,
    chooseFile,
    async openBridge(site = '') {
      await page.goto(`${site}tracker/`);
      await chooseFile('The bridge.json', JSON.stringify(BRIDGE));
      await expect(table.card('Ash')).toBeVisible();
    },
    async hit(name: string, amount: number) {
      await table.pick(name);
      await table.enter(String(amount));
    },
    async save(kind: 'a workbook' | 'JSON') {
      await table.button('Save').click();
      const download = page.waitForEvent('download');
      await table.button(new RegExp(`^Save ${kind}`)).click();
      const bytes = readFileSync(await (await download).path());
      await expect(page.getByRole('dialog')).toContainText('Last saved to a file');
      await table.button('Close').click();
      return bytes;
    },
    /** Every bar on show, as its text. */
    pools: () => page.locator('.creature .wb-pool').allTextContents(),
  };
}
