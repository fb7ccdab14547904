import { defineConfig } from '@playwright/test';
import { launchOptions } from '@woundbook/testing/browser';

export default defineConfig({
  testDir: 'test',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1200, height: 800 }, actionTimeout: 10_000 },
});
