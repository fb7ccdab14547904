import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from '@playwright/test';
import { launchOptions, serve } from '@woundbook/testing/browser';

/** Serves the built site, or the one in `SITE_DIR`, to a browser. */
export async function inBuiltSite(work: (browser: Browser, site: string) => Promise<void>): Promise<void> {
  const folder = process.env.SITE_DIR ?? fileURLToPath(new URL('../../../apps/site/dist', import.meta.url));
  const server = await serve(folder, {
    base: new URL(process.env.WOUNDBOOK_URL || 'https://localhost/').pathname.replace(/\/*$/, '/'),
  });
  const browser = await chromium.launch(launchOptions);
  try {
    await work(browser, server.url);
  } finally {
    await browser.close();
    await server.close();
  }
}
