import { newBook } from '@woundbook/workbook';
import { expect, test, withRows } from './fixture.ts';

const SAVES = { fort: 1, ref: 1, will: 1 };

/** Each rat falls to one blow under plain hit points, and needs several under Wounds and Vigor. */
const CELLAR = withRows({ ...newBook('wv'), roster: newBook('wv').roster.slice(0, 1) }, [
  { name: 'Knight', hitDice: '10d10+30', hp: 90, con: 16, ac: 20, ...SAVES, attack: 'sword +30 (1d2+6)' },
  {
    name: 'Rat',
    encounter: 'Cellar',
    count: 8,
    hitDice: '1d6+1',
    hp: 4,
    con: 12,
    ac: 14,
    ...SAVES,
    attack: 'bite -5 (1d2)',
  },
]);

test('the report fixes a slog in one action, and Undo takes it back', async ({ page, open }) => {
  const table = await open(CELLAR);
  await table.show('Adventure');
  const verdict = page.locator('.adv-verdicts');
  await expect(verdict).toHaveText('slog', { timeout: 30_000 });
  await table.expectAccessible();

  await table.press('Apply the fix to Cellar');
  await expect(verdict).toHaveText('similar', { timeout: 30_000 });
  await table.press(/^Undo/);
  await expect(verdict).toHaveText('slog', { timeout: 30_000 });
  expect((await table.stored()).roster).toEqual(CELLAR.roster);
});

test('a fix asks first if it would kill a foe who is already hurt', async ({ page, open }) => {
  const table = await open(withRows(CELLAR, [], [{ target: 'Rat 2', amount: 26 }]));
  await table.show('Adventure');
  await page.getByRole('button', { name: 'Apply the fix to Cellar' }).click({ timeout: 30_000 });
  await expect(page.getByRole('dialog')).toContainText('Rat 2 is already hurt, and would be dead');
  await table.press('Leave it as it is');
  expect((await table.stored()).roster).toEqual(CELLAR.roster);
});

test('a fix asks first if the campaign is still under plain hit points', async ({ page, open }) => {
  const table = await open({ ...CELLAR, rules: 'hp' });
  await table.show('Adventure');
  await page.getByRole('button', { name: 'Apply the fix to Cellar' }).click({ timeout: 30_000 });
  await expect(page.getByRole('dialog')).toContainText('has not switched yet');
  await table.press('Do it anyway');
  await expect(page.locator('.adv-verdicts')).toHaveText('similar', { timeout: 30_000 });
});

test('Danger tells a typical fight, and says when no character dies in any', async ({ page, open }) => {
  const table = await open(CELLAR);
  await table.show('Danger');
  await table.press('A typical fight');
  await expect(page.locator('.adv-round').first()).toContainText(/Round 1.*Knight.* → Rat \d/s, { timeout: 30_000 });
  await table.expectAccessible();

  await table.press('One in which a character dies');
  await expect(page.getByText('No character died')).toBeVisible({ timeout: 30_000 });
});
