import { expect, type Page } from '@playwright/test';
import { expectAccessible } from '../accessible.ts';
import { choose, field, onDesktop, open, press, test } from './calculator.ts';

const block = (name: string, hp: string, attack: string) =>
  `${name} CR 1\nAC 14, touch 11, flat-footed 13\nhp ${hp}\nFort +3, Ref +1, Will +1\nMelee ${attack}\nStr 12, Dex 12, Con 12\n\n`;

const KNIGHT = block('Knight', '90 (10d10+30)', 'sword +30 (1d2+6)');
/** Each falls to one blow under plain hit points, and needs several under Wounds and Vigor. */
const rats = (count: number) => block(`Rats (${count})`, '4 (1d6+1)', 'bite -5 (1d2)');

const ask = (page: Page, chapter: string) =>
  open(page, `calculators/adventure/#${new URLSearchParams({ party: KNIGHT, chapter }).toString()}`);

const done = (page: Page) => expect(page.locator('[data-survey="done"]')).toBeVisible({ timeout: 45_000 });

const row = (page: Page, encounter: string) => page.locator(`[data-encounter="${encounter}"]`);

test('the example’s report is accessible and fits the window, with a fight told', async ({ page }) => {
  await open(page, 'calculators/adventure/');
  await done(page);
  await expect(page.locator('[data-encounter] .adv-measures')).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'The whole day' })).toContainText('All see the evening');

  await row(page, 'The quarry').getByText('Show me').click();
  await press(page, 'One in which a character dies');
  await expect(row(page, 'The quarry')).toContainText(/Dead: .*(?:Maren|Tam|Odile|Quill).*Round 1/s);
  await press(page, 'Beside hit points');
  await expect(row(page, 'The quarry')).toContainText(/With these rules.*Round 1.*With plain hit points.*Round 1/s);
  await expectAccessible(page);
});

test.describe(() => {
  onDesktop();

  test('fixes to the same foe in two encounters outlast an edit, other rules, a reload and the move to the tracker', async ({
    page,
  }) => {
    await ask(page, `Encounter: The cellar\n${rats(8)}Encounter: The attic\n${rats(8)}`);
    const verdicts = page.locator('.adv-verdicts');
    await expect(verdicts).toHaveText(['slog', 'slog'], { timeout: 45_000 });

    await press(page, 'Apply the fix to The cellar');
    await expect(verdicts).toHaveText(['similar', 'slog']);
    await press(page, 'Apply the fix to The attic');
    await expect(page.getByRole('region', { name: 'The whole day' })).toContainText('All see the evening');
    await field(page, 'chapter').press('Enter');
    await choose(page, 'Wounds and Armor');
    await expect(page.getByText('They are kept')).toBeVisible();
    await choose(page, 'Wounds and Vigor');
    await expect(page).not.toHaveURL(/rules=/);
    await page.reload();
    await expect(verdicts).toHaveText(['similar', 'similar']);
    await press(page, 'Undo');
    await expect(verdicts).toHaveText(['similar', 'slog']);

    await press(page, 'Open in the tracker');
    await press(page, 'Adventure');
    await expect(verdicts).toHaveText(['similar', 'slog']);
    await press(page, 'Put back The cellar as written');
    await expect(verdicts).toHaveText(['slog', 'slog']);
  });

  test('twenty encounters can be cancelled, started again, and printed on a page', async ({ page }) => {
    await ask(page, Array.from({ length: 20 }, (_, at) => `Encounter: Room ${at}\n${rats(2 + at)}`).join(''));
    await press(page, 'Cancel');
    await expect.poll(() => page.workers()).toEqual([]);

    await press(page, 'Start again');
    await done(page);
    await expect(page.locator('[data-rough="false"]')).toHaveCount(20);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
  });

  test('a stat block that cannot be read is named, and leaves no report', async ({ page }) => {
    await open(page, 'calculators/adventure/');
    await field(page, 'chapter').fill('Mist Thing CR 2\nAC 12\nhp 9 (2d8)');

    await expect(field(page, 'chapter')).toHaveAccessibleDescription(/^Mist Thing: /);
    await expect(page.locator('.adv')).toHaveCount(0);
  });
});
