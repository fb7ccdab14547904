import { expect, type Page } from '@playwright/test';

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

/** Has the GM invite players, and gives their link. */
export async function invite(gm: Page): Promise<string> {
  const more = gm.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: 'More' });
  const button = gm.getByRole('button', { name: 'Invite players' });
  if (!(await button.isVisible())) await more.click();
  await button.click();
  const link = await gm.locator('.players-link').innerText();
  await gm.getByRole('button', { name: 'Close' }).click();
  return link;
}

/** A player opens the link and picks a character, and the GM admits them. */
export async function sitDown(gm: Page, phone: Page, link: string, player: string, character: string): Promise<void> {
  await phone.goto(link);
  await phone.getByLabel('Your name').fill(player);
  await phone.getByRole('button', { name: character, exact: true }).click();
  await gm.getByRole('button', { name: `Admit ${player}` }).click();
  await expect(phone.getByRole('listitem').first()).toBeVisible();
}
