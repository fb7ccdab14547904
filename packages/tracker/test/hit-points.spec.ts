import { expect, sample, test } from './fixture.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('Ash falls to -3, fails one check and makes the next, each once in its turn', async ({ open }) => {
  // The sample leaves him 20 hit points, and his Con modifier is +2.
  const table = await open(
    sample('hp', [
      { target: 'Corvin', amount: 12, details: 'nonlethal' },
      { target: 'Ash', amount: 23 },
      { target: 'Ash', event: 'initiative', amount: 30 },
      { target: 'Ash', event: 'turn' },
    ]),
  );
  await expect(table.card('Corvin')).toContainText('12 nonlethal');
  await expect(table.card('Ash')).toContainText(/HP -3\/42.*dying/);
  await table.expectAccessible();

  await table.field('Roll of Ash').fill('10');
  await table.press('Roll');
  await expect(table.card('Ash')).toContainText(/HP -4\/42.*dying/);
  await expect(table.button('Roll')).toBeHidden();

  await table.press('More for this turn');
  await table.press(/^Next round/);
  await table.field('Roll of Ash').fill('12');
  await table.press('Roll');
  await expect(table.card('Ash')).toContainText(/HP -4\/42.*stable/);
});

test('a table that began with hit points switches to Wounds and Vigor', async ({ open, page }) => {
  const table = await open(sample('hp'));
  await table.show('Campaign');
  await table.press('Change the rule set');
  await page.getByRole('radio', { name: /^Wounds and Vigor/ }).check();
  await expect(page.getByRole('dialog')).toContainText('Ash: vigor 14/32, wounds 21/28');
  await table.expectAccessible();
  await table.press('Switch');
  await table.show('Fight');
  await expect(table.card('Ash')).toContainText('Vigor 14/32');
});
