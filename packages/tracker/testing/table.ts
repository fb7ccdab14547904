import { expect, type Page } from '@playwright/test';
import { violations } from '@woundbook/testing/accessible';

/** What a GM does at the table, in the tracker's own words. It serves either home. */
export function gameTable(page: Page) {
  /** Any but a tab, which `show` presses. */
  const button = (name: string | RegExp) =>
    page.getByRole('button', { name, exact: true }).and(page.locator(':not(nav) > *'));
  const field = (name: string | RegExp) => page.getByRole('textbox', { name, exact: true });
  const card = (name: string) =>
    page.locator('.creature').filter({ has: page.locator('.who b').getByText(name, { exact: true }) });
  const settled = () => expect(page.locator('.tracker')).toHaveAttribute('data-busy', 'false');
  return {
    button,
    field,
    card,
    settled,
    notice: page.getByRole('alert'),
    said: (name: 'Preview' | 'Turn' | 'Last entry') => page.getByRole('status', { name }),
    pick: (name: string) => card(name).locator('.pick').click(),
    choose: (name: string, option: string) => page.getByRole('combobox', { name, exact: true }).selectOption(option),
    async show(view: string) {
      const tabs = page.getByRole('navigation', { name: 'Views' });
      const tab = tabs.getByRole('button', { name: view, exact: true });
      if (!(await tab.isVisible())) await tabs.getByRole('button', { name: 'More' }).click();
      await tab.click();
    },
    async press(name: string | RegExp) {
      await button(name).click();
      await settled();
    },
    /** Types wherever the focus is, then presses Enter. */
    async enter(text = '') {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await settled();
    },
    async setInitiative(name: string, total: number) {
      await page.getByLabel(`Initiative of ${name}`).click();
      await page.keyboard.type(`${total}\n`);
      await settled();
    },
    /** No fault that axe can find, and nothing wider than its place. */
    async expectAccessible() {
      expect(await violations(page)).toEqual([]);
      const wide = await page
        .locator('html, .view, .scroller, .entry, dialog')
        .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
      expect(wide).toEqual([]);
    },
  };
}
