import { defineConfig } from '@playwright/test';
import { launchOptions } from '@woundbook/testing/browser';

export default defineConfig({
  testDir: 'test/browser',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 320, height: 680 }, actionTimeout: 15_000 },
});
