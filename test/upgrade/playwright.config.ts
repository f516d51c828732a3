import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config.ts';

export default defineConfig(journeys, {
  testDir: '.',
  globalSetup: './release.ts',
  outputDir: '../../test-results/upgrade',
  timeout: 180_000,
  reporter: 'list',
  use: { serviceWorkers: 'allow' },
});
