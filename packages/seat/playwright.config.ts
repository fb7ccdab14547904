import { defineConfig } from '@playwright/test';
import tracker from '@woundbook/tracker/playwright.config';

export default defineConfig(tracker, { use: { viewport: { width: 1200, height: 800 } } });
