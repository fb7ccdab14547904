import { expect, test } from '@playwright/test';

test('the front page shows a fight resolved, and follows each change', async ({ page }) => {
  await page.goto('');
  const fight = page.getByRole('form', { name: 'Damage calculator' });
  const wounds = fight.locator('[data-pool=wounds]');
  await expect(fight).toContainText('Critical ×3 for 24: 18 vigor and 6 wounds, then 3 more wounds.');
  await expect(wounds).toContainText('12/28');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);

  await fight.getByRole('button', { name: 'Remove blow 3' }).click();
  await expect(wounds).toContainText('19/28');
  await fight.getByRole('button', { name: 'Add a blow' }).click();
  await expect(wounds).toContainText('13/28');

  await fight.getByLabel('Amount of blow 3').fill('lots');
  await expect(fight.getByLabel('Amount of blow 3')).toHaveAccessibleDescription(/"lots"/);
  await expect(wounds).toContainText('19/28');

  await fight.getByRole('button', { name: 'Wounds and Armor' }).click();
  await expect(fight.locator('[data-pool=hp]')).toContainText('4/37');
  await expect(wounds).toContainText('22/28');

  const con = fight.getByLabel('Con', { exact: true });
  await con.fill('hardy');
  await expect(con).toHaveAccessibleDescription(/"hardy"/);
  await expect(fight.getByLabel('Amount of blow 3')).toHaveValue('lots');
});

test('the front page leads to the tracker, defines each rule set’s words, and names only fields in view', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.locator('main a').first()).toHaveAttribute('href', /\/tracker\/$/);
  const terms = (name: string) => page.getByRole('region', { name }).getByRole('link');
  await expect(terms('Wounds and Vigor')).toHaveText(['Vigor', 'Wounds', 'The threshold']);
  await expect(terms('Wounds and Armor')).toHaveText(['Hit points', 'Wounds', 'Armor']);

  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await page.getByLabel('Amount of blow 1').fill('45000');
  await expect(page.getByLabel('Amount of blow 1')).toHaveAccessibleDescription(/^The amount is "45000"; expected/);
  await page.getByLabel('Hit Dice').fill('');
  await expect(page.getByLabel('Hit Dice')).toHaveAccessibleDescription(
    'Hit Dice is blank; expected something like 5d10+10.',
  );
});
