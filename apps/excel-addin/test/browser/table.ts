import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { serve, type StaticServer } from '@woundbook/testing/browser';
import { DIST } from '../../testing/bundle.ts';
import { openPane, Spreadsheet, type OpenPane } from '../../testing/pane.ts';

export const STAT_BLOCK = `Marsh Brute CR 5
CE Large humanoid (giant)
Init +2; Senses scent
AC 16, touch 11, flat-footed 14
hp 63 (6d8+36)
Fort +11, Ref +4, Will +3
Melee bite +8 (1d8+5), 2 claws +8 (1d6+5)
Str 21, Dex 14, Con 23, Int 6, Wis 9, Cha 6`;

export function fixture(rules: string): Promise<Spreadsheet> {
  return Spreadsheet.open(
    readFileSync(new URL(import.meta.resolve(`@woundbook/workbook/fixtures/format-1-${rules}.xlsx`))),
  );
}

/** What a GM does at the table, in the pane's own words. */
function gameTable(page: Page, pane: OpenPane) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string | RegExp) => page.getByRole('textbox', { name, exact: true });
  const card = (name: string) => page.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) });
  const settled = () => expect(page.locator('main')).toHaveAttribute('data-busy', 'false');
  return {
    ...pane,
    book: pane.host.book,
    button,
    field,
    card,
    notice: page.getByRole('alert'),
    said: (name: string) => page.getByRole('status', { name }),
    pick: (name: string) => card(name).getByRole('button').click(),
    choose: (name: string, option: string) => page.getByRole('combobox', { name, exact: true }).selectOption(option),
    press: async (name: string) => {
      await button(name).click();
      await settled();
    },
    /** Types wherever the focus is, then presses Enter. */
    enter: async (text: string) => {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
      await settled();
    },
    async goFirst(name: string, total: number) {
      await page.getByLabel(`Initiative of ${name}`).fill(String(total));
      await page.keyboard.press('Enter');
      await settled();
    },
    /** No fault that axe can find, and nothing wider than the pane. */
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      const wide = await page
        .locator('html, .view, .page, .scroller, .dock')
        .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
      expect(wide).toEqual([]);
    },
  };
}

export const test = base.extend<
  { open: (book: Spreadsheet) => Promise<ReturnType<typeof gameTable>> },
  { server: StaticServer }
>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const server = await serve(DIST, { base: '/games/addin/' });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  async open({ page, server }, use) {
    let pane: OpenPane | undefined;
    await use(async (book) => gameTable(page, (pane = await openPane(page, server.url, book))));
    expect(pane?.host.misuses ?? []).toEqual([]);
  },
});
