import { test as base, expect, type Page } from '@playwright/test';

/** Every test also fails on a script error, a missing file or a request to another host. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    context.on('request', (request) => {
      if (!request.url().startsWith(baseURL ?? '') && !/^(?:data|blob):/.test(request.url()))
        faults.push(request.url());
    });
    context.on('response', (response) => {
      if (response.status() >= 400) faults.push(response.url());
    });
    page.on('pageerror', (error) => faults.push(error.message));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** For tests that are the same at any width. */
export const onDesktop = () => test.skip(({ isMobile }) => isMobile, 'One width is enough.');

export const onPhone = () => test.skip(({ isMobile }) => !isMobile, 'It is about a phone.');

export async function open(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await expect(page.locator('[data-ready="true"]:not([data-stage="working"])')).toBeVisible({ timeout: 30_000 });
}

export const field = (page: Page, name: string) => page.locator(`.calc [name="${name}"]`);

export const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

export const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

export const unfold = (page: Page, summary: string) => page.locator('summary', { hasText: summary }).first().click();

export const figures = (page: Page) => page.locator('.calc-tiles b');

export const pools = (page: Page) => page.locator('.calc .wb-pool-value');

export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
