import { test as base } from '@playwright/test';
import { Site } from '../../e2e/support/site.ts';
import { Player } from './player.ts';
import { startChromium, startFirefox } from './puppeteer.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { chromium: startChromium, firefox: startFirefox, webkit: startWebKit };

/* eslint-disable no-empty-pattern -- Playwright reads the pattern to find fixtures. */
export const test = base.extend({
  engine: [
    async ({}, use, { project }) => {
      const engine = await ENGINES[project.name]();
      await use(engine);
      await engine.close();
    },
    { scope: 'worker' },
  ],

  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    await site.stop();
  },

  driver: async ({ engine }, use) => {
    const driver = await engine.newDriver();
    await use(driver);
    await driver.close();
  },

  player: async ({ site, driver }, use, { project }) => {
    const player = new Player(driver, site.url, project.name);
    await player.resize('phone');
    await use(player);
  },
});
