import { defineConfig } from '@playwright/test';
import { launchOptions } from '@woundbook/testing/browser';
import { siteAddress } from './src/address.ts';

// SITE_DIR is the built site to test, and SITE_PORT the port to serve it on.
const port = process.env.SITE_PORT ?? '4391';
const baseURL = `http://localhost:${port}${siteAddress().pathname}`;

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${port}`,
  workers: 1,
  timeout: 60_000,
  reporter: 'list',
  // The tests of working offline allow the service worker. For the rest it would fetch the site anew each time.
  use: { baseURL, launchOptions, serviceWorkers: 'block' },
  projects: [
    { name: 'phone', use: { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true } },
    { name: 'desktop', use: { viewport: { width: 1366, height: 900 } } },
  ],
  webServer: { command: 'node scripts/serve.ts', url: baseURL, env: { SITE_PORT: port, PLAYERS_HOST: '127.0.0.2' } },
});
