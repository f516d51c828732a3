import { defineConfig } from '@playwright/test';

// The browsers run on the real clock, so they get a zone in which midnight is far off.
const hoursPastNoon = new Date().getUTCHours() - 12;
process.env.TZ = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

// Playwright is only the runner here, since it cannot drive a stock Firefox or WebKit.
export default defineConfig({
  globalSetup: './support/preflight.ts',
  outputDir: '../../test-results/engines',
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
