import { defineConfig } from '@playwright/test';

// Playwright is only the runner here, since it cannot drive a stock Firefox or WebKit.
export default defineConfig({
  globalSetup: './support/preflight.ts',
  outputDir: '../../test-results/engines',
  projects: [{ name: 'webkit' }, { name: 'firefox' }, { name: 'chromium' }],
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
