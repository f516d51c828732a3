import { test as base } from '@playwright/test';
import { Site } from '../../e2e/support/site.ts';
import { startTestServer } from '../../server/support/server.ts';
import { startFirefox } from './firefox.ts';
import { Player } from './player.ts';
import { startWebKit } from './webkit.ts';

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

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

  server: async ({}, use) => {
    const server = await startTestServer();
    await use(server);
    await server.stop();
  },

  /** Gives a player with an empty profile, in place of the last: WebKit drives one at a time. */
  newPlayer: async ({ engine, site }, use, { project }) => {
    let driver;
    await use(async (url = site.url) => {
      await driver?.close();
      driver = await engine.newDriver();
      const player = new Player(driver, url, project.name);
      await player.resize('phone');
      return player;
    });
    await driver?.close();
  },

  player: async ({ newPlayer }, use) => use(await newPlayer()),

  driver: ({ player }, use) => use(player.driver),
});
