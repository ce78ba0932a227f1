import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './e2e/support/browsers.js';
import { DESKTOP } from './e2e/support/site.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/find-pages.js',
  workers: process.env.CI ? 2 : 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because no test asserts a speed.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    ...DESKTOP,
    locale: 'en-US',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumOptions(),
  },
});
