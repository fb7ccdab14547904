import { expect, type Page } from '@playwright/test';
import { violations } from '@woundbook/testing/accessible';

async function useTheme(page: Page, colorScheme: 'light' | 'dark'): Promise<void> {
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
}

async function expectToFit(page: Page): Promise<void> {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

/**
 * Scans what is a page's own, in the dark on a phone and in the light on a desktop. A test that runs at both widths
 * therefore sees both layouts and both themes.
 */
export async function expectAccessible(page: Page): Promise<void> {
  await useTheme(page, (page.viewportSize()?.width ?? 0) < 800 ? 'dark' : 'light');
  expect(await violations(page, { within: 'main' })).toEqual([]);
  await expectToFit(page);
}

/** Scans all of a page in both themes, with the header, sidebar and outline that other pages share. */
export async function expectWhollyAccessible(page: Page): Promise<void> {
  await useTheme(page, 'light');
  expect(await violations(page)).toEqual([]);
  await useTheme(page, 'dark');
  expect(await violations(page, { coloursOnly: true })).toEqual([]);
  await expectToFit(page);
}
