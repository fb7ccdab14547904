import { expect, test } from '@playwright/test';
import { browserHome } from './home.ts';

declare global {
  var received: unknown[];
}

test("the players' view follows live, and is never sent what is the GM's", async ({ page, context }) => {
  const home = browserHome(page);
  await home.openBridge();
  await context.addInitScript(() => {
    if (!location.pathname.includes('players')) return;
    const Channel = BroadcastChannel;
    globalThis.received = [];
    globalThis.BroadcastChannel = class extends Channel {
      constructor(name: string) {
        super(name);
        this.addEventListener('message', ({ data }) =>
          received.push(JSON.stringify(data).replace(/[\da-f]{32}/, 'the run')),
        );
      }
    };
    indexedDB.open = () => void received.push('secretly opened the database') as never;
  });
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: "Players' view" }).click();
  const players = await opened;
  await expect(players.getByRole('listitem')).toHaveText([/Ash.*16\/16.*28\/28/, /Ogre\s*unhurt/]);

  await home.hit('Ogre', 23);
  await home.hit('Ash', 5);
  await expect(players.getByRole('listitem')).toHaveText([/11\/16/, /Ogre\s*hurt/]);
  await home.press('Roll initiative');
  await home.press('Start the fight');
  await expect(players.getByRole('heading', { level: 1 })).toContainText('Round 1');
  for (const colorScheme of ['light', 'dark'] as const) {
    await players.emulateMedia({ colorScheme });
    await expect(players.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await browserHome(players).expectAccessible();
  }

  await home.pick('Ash');
  await home.press('Effect');
  await home.enter('cursed by the idol');
  await home.pick('Ogre');
  await home.press('Other');
  await home.press('Hide Ogre from the players');
  await expect(players.getByRole('listitem')).toHaveText([/^Ash/]);
  expect(JSON.stringify(await players.evaluate(() => received))).not.toContain('idol');
  await home.press('Share cursed by the idol on Ash');
  await expect(players.getByRole('listitem')).toHaveText([/cursed by the idol/]);

  const sent = JSON.stringify(await players.evaluate(() => received));
  expect(sent).toContain('Ogre');
  expect(sent).not.toMatch(/Lurker|bridge|secretly|22|29|30|17/);
  expect(await players.evaluate(() => window.opener as unknown)).toBeNull();

  const address = page.url();
  await page.goto('rules/common/');
  await expect(players.getByRole('status')).toContainText('tracker is closed');
  await page.goto(address);
  await expect(players.getByRole('status')).toBeEmpty();
});
