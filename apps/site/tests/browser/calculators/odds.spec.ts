import { expect } from '@playwright/test';
import { evaluateRecords } from '../../evaluate.ts';
import { expectAccessible } from '../accessible.ts';
import { choose, clipboard, field, figures, onDesktop, open, press, test, unfold } from './calculator.ts';

test.describe(() => {
  onDesktop();

  test('a killing blow that lands 60% of the time has landed 84% of the time by round 2', async ({ page }) => {
    await open(page, 'calculators/odds/');
    await press(page, 'Remove attacker 2');
    await page.getByLabel('Full attack 1').fill('maul +9 (60)');
    await field(page, 'rounds').fill('2');

    await expect(figures(page)).toHaveText(['84.0%', '0%', '84.0%']);
    await expect(page.locator('.calc-chart [aria-label="line"] path')).toHaveCount(3);
    await choose(page, 'Unconscious');
    await expect(figures(page)).toHaveText(['0%', '84.0%', '0%']);
    await expect(page.locator('.calc-headline')).toContainText('Unconscious after 2 rounds');
    await unfold(page, 'Figures as a table');
    await expect(page.getByRole('row', { name: '1 0% 60.00% 0%' })).toBeVisible();

    await choose(page, 'Wounds and Armor');
    await press(page, 'Copy as Excel formula');
    await expect(page.getByText('Formula copied.')).toBeVisible();
    expect(evaluateRecords(await clipboard(page))[1]?.Unconscious).toBeCloseTo(0.84);
  });

  test('whoever strikes first wins two duels in three, when each blow fells half the time', async ({ page }) => {
    await open(page, 'calculators/odds/#creature.init=30');
    await choose(page, 'Duel');
    await page.getByLabel('Nobody starts flat-footed').check();
    await field(page, 'creature.attack').fill('maul +5 (200)');
    await field(page, 'foe.attack').fill('maul +7 (200)');

    await expect(figures(page)).toHaveText(['66.7%', '66.7%', '66.7%', '33.3%', /%$/, '33.3%']);
    await expect(page.locator('.calc-chart')).toContainText('33.3%');
  });

  test('an encounter against foes with no attack is always won', async ({ page }) => {
    await open(page, 'calculators/odds/');
    await choose(page, 'Encounter');
    await press(page, 'Remove creature 4');
    await unfold(page, 'Crag Ogre');
    await field(page, 'roster.3.attack').fill('');

    await expect(figures(page)).toHaveText(['100%', '100%', '100%', '0%', '0%', '0%']);
    await expect(page.getByRole('row', { name: 'Maren 0% 0% 0%' })).toBeVisible();
  });

  test('a duel’s link holds nothing of the encounter, which still outlasts a reload', async ({ page }) => {
    await open(page, 'calculators/odds/#mode=encounter&roster.3.name=Traitor&fights=10');
    await choose(page, 'Duel');
    await field(page, 'foe.name').fill('Champion');
    await press(page, 'Copy link');
    await expect(page.getByText('Link copied.')).toBeVisible();
    expect(new URL(await clipboard(page)).hash).toBe('#mode=duel&foe.name=Champion');

    await expect(page).toHaveURL(/#mode=duel&foe.name=Champion$/);
    await page.reload();
    await choose(page, 'Encounter');
    await expect(page.locator('summary', { hasText: 'Traitor' })).toBeVisible();
  });

  test('a million fights show progress, can be cancelled, and never hold up typing', async ({ page }) => {
    await open(page, 'calculators/odds/#mode=encounter');
    await page.getByLabel('Fights').fill('1,000,000');
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
    await expect(page.getByText('A first estimate', { exact: true })).toBeVisible();
    await expect(figures(page).nth(1)).toHaveText(/^~\d+%$/);
    await press(page, 'Cancel');
    await expect(page.getByText('Cancelled.')).toBeVisible();
    await expect(page.locator('.calc-answer')).toHaveCount(0);
    await expect.poll(() => page.workers()).toEqual([]);

    await press(page, 'Start again');
    await expect(page.getByRole('progressbar')).toBeVisible();
    await page.getByLabel('Fights').fill('321');
    await expect(page.getByText('From 321 fights')).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeHidden();
  });

  test('typing over the example, or adding a creature, leaves only what was typed', async ({ page }) => {
    await open(page, 'calculators/odds/#mode=duel&creature.ac=25');
    await expect(page.locator('.calc-formula')).not.toContainText(/Flat-footed|Touch|Init|Size/);

    await choose(page, 'Encounter');
    await press(page, 'Add creature');
    await expect(field(page, 'roster.5.ac')).toHaveValue('');
    await expect(field(page, 'roster.5.name')).toHaveAccessibleDescription(/blank/);
  });

  test('what is left out stands beside the headline, and a typical fight is told', async ({ page }) => {
    await open(page, 'calculators/odds/#mode=encounter&roster.3.leftOut=petrifying gaze');
    await expect(page.locator('.calc-section').first()).toContainText(/A death for Party.*petrifying gaze/s);

    await press(page, 'A typical fight');
    await expect(page.locator('.adv-round').first()).toContainText('Round 1');
  });

  test('a stat block brings its own Count, and a Count of 0 is refused', async ({ page }) => {
    await open(page, 'calculators/odds/#mode=encounter');
    await unfold(page, 'Raider');
    await unfold(page, 'Fill from a stat block');
    const body = '\nAC 16\nhp 6 (1d10+1)\nMelee bite +2 (1d4)\nStr 11, Dex 15, Con 12';
    await page.getByLabel('Stat block', { exact: true }).fill(`Goblins (6) CR 1/3${body}`);
    await expect(field(page, 'roster.4.count')).toHaveValue('6');
    await page.getByLabel('Stat block', { exact: true }).fill(`Owlbear CR 4${body}`);
    await expect(field(page, 'roster.4.count')).toHaveValue('');

    await field(page, 'roster.4.count').fill('0');
    await expect(field(page, 'roster.4.count')).toHaveAccessibleDescription(/^Count is/);
  });
});

test('a long run of seven creatures keeps progress and Cancel in view, and marks every rough figure', async ({
  page,
}) => {
  const more = [5, 6, 7].map((at) =>
    Object.entries({ name: `Imp${at}`, side: 'Foes', hitDice: '1d8', con: 10, ac: 12 }).map(
      ([key, value]) => `&roster.${at}.${key}=${value}`,
    ),
  );
  await open(page, `calculators/odds/#mode=encounter&roster=7${more.flat().join('')}`);
  await page.getByLabel('Fights').fill('400,000');

  await expect(page.getByRole('progressbar')).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Cancel' }).click({ trial: true });
  await expect(
    page
      .getByRole('row', { name: /^Maren/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText(/^~/);
  await expectAccessible(page);
});
