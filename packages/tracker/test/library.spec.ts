import { newBook, rosterEntries } from '@woundbook/workbook';
import { expect, sample, test } from './fixture.ts';

const BRUTE = `Marsh Brute CR 5
CE Large humanoid (giant)
Init +2; Senses scent
AC 16, touch 11, flat-footed 14
hp 63 (6d8+36)
Fort +11, Ref +4, Will +3
Melee bite +8 (1d8+5), 2 claws +8 (1d6+5)
Str 21, Dex 14, Con 23, Int 6, Wis 9, Cha 6
It hums while it wades.`;

const TYPES = ['undead', 'animal', 'ooze'];
const BESTIARY = [
  'Name,CR,Type,HD,HP,Con,AC',
  ...Array.from(
    { length: 3000 },
    (_, at) => `Beast ${at.toString(26)}x,${1 + (at % 20)},${TYPES[at % 3]},4d8,18,10,14`,
  ),
  'Broken,1,animal,lots,,10,14',
].join('\n');

test('pasted monsters are numbered on, kept once, and their cards open the printed text', async ({ page, open }) => {
  const table = await open(sample());
  await table.show('Creatures');
  for (const count of ['2', '1']) {
    await table.press('From stat blocks');
    await table.field(/^Stat blocks/).fill(BRUTE);
    await table.field('Count').fill(count);
    await table.expectAccessible();
    await table.press('Add to the party');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  expect(await page.evaluate(() => campaign.library)).toMatchObject([{ entry: { name: 'Marsh Brute', cr: 5 } }]);
  await table.show('Fight');
  await table.pick('Marsh Brute 3');
  await page.setViewportSize({ width: 1000, height: 720 });
  await table.press('Stat block');
  await expect(page.getByRole('dialog')).toContainText('It hums while it wades.');
});

test('a chapter becomes its encounters, with a short form from the library', async ({ page, open }) => {
  const table = await open(newBook('wv'));
  await table.show('Library');
  await table.press('Bring in monsters');
  await table.field(/^Stat blocks/).fill(BRUTE);
  await table.press('Keep in the library');
  await table.show('Creatures');
  await table.press('From stat blocks');
  await table.field(/^Stat blocks/).fill(`The Sunken Mill
B1. The Weir (CR 7)
Marsh Brutes (2)
hp 60 each (see page 12)
B2. The Loft (CR 6)
${BRUTE.replace('Marsh Brute', 'Miller')}
Ghoul
hp 13 (Bestiary 146)`);
  await expect(page.getByRole('list', { name: 'Encounters' })).toContainText('leave out Ghoul');
  await expect(page.getByRole('dialog')).toContainText('Passed over: "The Sunken Mill"');
  await page.getByLabel('Leave out Ghoul').check();
  await table.expectAccessible();
  await table.press('Add 2 as foes');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect
    .poll(async () => rosterEntries((await table.stored()).roster))
    .toMatchObject([
      { name: 'Marsh Brutes', count: 2, hp: 60, encounter: 'B1. The Weir' },
      { name: 'Miller', encounter: 'B2. The Loft' },
    ]);
});

test('a file of 3,000 is searched, and some join an encounter in three actions', async ({ page, open }) => {
  const table = await open(newBook('wv'));
  await table.show('Library');
  await table.press('Bring in monsters');
  await page.locator('[type=file]').setInputFiles({ name: 'all.csv', mimeType: '', buffer: Buffer.from(BESTIARY) });
  await table.press('1 of 3001 cannot be read');
  await expect(table.field('Name')).toHaveValue('Broken');
  await table.press('Keep 3,000 in the library');
  await expect(table.notice).toContainText('Kept 3,000 monsters in the library. Left out 1');
  expect((await table.stored()).roster).toHaveLength(1);

  await table.field('Find a monster').fill('beast 3x');
  await page.getByLabel('How many Beast 3x', { exact: true }).fill('3');
  await table.enter();
  await table.button('Add Beast 3x').dblclick({ delay: 60 });
  await table.settled();
  await table.field('Find a monster').fill('undead cr 4');
  await expect(page.getByText('50 monsters', { exact: true })).toBeVisible();
  expect(rosterEntries((await table.stored()).roster)).toMatchObject([
    { name: 'Beast 3x', count: 3, encounter: 'Encounter 1', side: 'Foes' },
    { name: 'Beast 3x 4', encounter: 'Encounter 1' },
  ]);
  await table.expectAccessible();

  await table.press('Take these 50 out of the library');
  await expect(page.getByText('No monster has')).toBeVisible();
  await table.press('Undo');
  await expect(page.getByText('50 monsters', { exact: true })).toBeVisible();
});

test('what was pasted outlives a library that cannot be written', async ({ page, open }) => {
  const table = await open(newBook('wv'));
  await table.show('Library');
  await table.press('Bring in monsters');
  await table.field(/^Stat blocks/).fill(BRUTE);
  await table.fail('The store is full.');
  await table.press('Keep in the library');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('The store is full.');
  await table.fail();
  await page.evaluate(() => void (campaign.delay = 400));
  await table.button('Keep in the library').dblclick();
  await expect(table.button(/^Marsh Brute CR 5/)).toHaveCount(1);
});
