import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'vite';
import { DAY, NOON, playerOn, solve } from '../server/support/player.ts';
import { startTestServer } from '../server/support/server.ts';
import {
  button,
  expect,
  expectState,
  solveDaily,
  test as base,
  untilOfflineReady,
  winHangman,
} from './support/app.ts';

// These hosts make the browser refuse the inline script, which the usual watchdog would report.
const test = base.extend({
  watchdog: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    await use(undefined);
    expect(faults).toEqual([]);
  },
});

const STRICT = { 'content-security-policy': "script-src 'self'" };

const minify = (page) =>
  page
    .replace(/<!--.*?-->|^\s*\/\/.*?$/gms, '')
    .replace(/\s+/g, ' ')
    .replace(/> </g, '><')
    .replace(/="([\w./-]+)"(?=[ >])/g, '=$1')
    .replace(/<\/(head|body|html)>/g, '');

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const hosts = {
    'allows no inline script': (site) => (site.headers = STRICT),
    'minifies the page': (site) => (site.rewritePage = minify),
    'parses the page and writes it out again': (site, page) => {
      const rewrite = (text) =>
        `<!DOCTYPE html>${new DOMParser().parseFromString(text, 'text/html').documentElement.outerHTML}`;
      return page.evaluate(rewrite, site.page).then((text) => (site.rewritePage = () => text));
    },
  };
  for (const [habit, setUp] of Object.entries(hosts)) {
    test(`on a host that ${habit}, it plays online and offline`, async ({ page, open, site }) => {
      await setUp(site, page);
      await open('hangman');
      await winHangman(page);
      await untilOfflineReady(page);
      await site.stop();
      await page.reload();
      await expectState(page, 'won');
      await open('wheel');
    });
  }

  const wrongAnswers = {
    'its page for a missing file': (site) => (path) =>
      path.includes('accepted') ? site.page : undefined,
    'its page for a missing notice': (site) => (path) =>
      path === 'notices.txt' ? site.page : undefined,
    'half of a file': (site) => (path) =>
      path.includes('accepted')
        ? readFileSync(`${site.folder}/${path}`, 'utf8').slice(0, 999)
        : undefined,
    'the page of another release': (site) => (path) =>
      path === 'index.html' && site.log.length > 0
        ? site.page.replace(/[\w-]{8}\.js/, 'previous.js')
        : undefined,
  };
  for (const [answer, swapFor] of Object.entries(wrongAnswers)) {
    test(`a host that sends ${answer} is not cached until it is mended`, async ({
      page,
      open,
      site,
    }) => {
      site.swap = swapFor(site);
      await open('', 'menu');
      await expect(page.getByText('The download stopped')).toBeVisible({ timeout: 60_000 });
      expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
      site.swap = () => undefined;
      await button(page, 'Retry').click();
      await untilOfflineReady(page);
      await site.stop();
      await page.reload();
      await open('wheel');
    });
  }

  test('a copy installed from a static host learns of a server that takes its place', async ({
    page,
    site,
  }) => {
    site.subPath = '/';
    await site.stop().then(() => site.start());
    await page.goto(site.url);
    await untilOfflineReady(page);
    await site.stop();
    const server = await startTestServer({ port: Number(new URL(site.url).port) });
    try {
      await page.reload();
      await button(page, 'Update').click({ timeout: 60_000 });
      await expect(page.locator('meta[name=inkling-ranking]')).toHaveAttribute('content', 'api/v1');
    } finally {
      await server.stop();
    }
  });
});

for (const [browser, age] of Object.entries({
  'Chrome 109': () => delete Array.prototype.toReversed,
  'iOS 16.3': () => delete window.DecompressionStream,
  'Firefox 120': () => (CSS.supports = (feature) => !feature.includes(':has')),
})) {
  base(
    `a browser that lacks what ${browser} lacks is told that it is too old`,
    async ({ page, site }) => {
      await page.addInitScript(age);
      await page.goto(`${site.url}#/hangman`, { waitUntil: 'networkidle' });
      await expect(page.getByRole('alert')).toHaveText(
        /too old.*iOS 16.4, Chrome 111, Firefox 121/,
      );
      expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    },
  );
}

test('the built styles keep the prefix that stops an iPhone enlarging text', () => {
  const sheets = readdirSync('dist/assets').filter((name) => name.endsWith('.css'));
  const styles = sheets.map((name) => readFileSync(`dist/assets/${name}`, 'utf8')).join('');
  expect(styles).toContain('-webkit-text-size-adjust');
});

base(
  'a static site is ranked by a server on another origin, and waits out its rate limit',
  async ({ page, open, site }) => {
    let time = NOON;
    const allowedOrigins = [new URL(site.url).origin];
    const server = await startTestServer({ allowedOrigins, rateLimit: 3, now: () => time });
    try {
      site.folder = base.info().outputPath('site');
      process.env.INKLING_RANKING_URL = server.api;
      await build({ logLevel: 'error', build: { outDir: site.folder } });
      // These use up the minute's requests.
      for (const seconds of [50, 60, 70]) await playerOn(server).put(solve(2, seconds));
      await page.clock.setFixedTime(new Date(`${DAY}T12:00:00`));
      await open('daily');
      await solveDaily(page);
      const refusal = page.waitForResponse((response) => response.status() === 429);
      await button(page, 'Yes, rank me').click();
      await refusal;

      time += 60_000;
      await expect(async () => {
        await page.evaluate(() => dispatchEvent(new Event('online')));
        await expect(page.getByText('1st of 4').first()).toBeVisible({ timeout: 2000 });
      }).toPass();
    } finally {
      delete process.env.INKLING_RANKING_URL;
      await server.stop();
    }
  },
);

base('the page’s own policy allows its files and its one inline script', async ({ page, open }) => {
  await open('hangman');
  const policy = page.locator('meta[http-equiv=Content-Security-Policy]');
  await expect(policy).toHaveAttribute('content', /script-src 'self' 'sha256-[^' ]+';/);
});

test('the chosen theme shows before the app arrives', async ({ page, open, site }) => {
  await open('settings', 'settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a first visit that gets only the page says so, and can try again', async ({ page, site }) => {
  site.cut = /^assets/;
  await page.goto(`${site.url}#/hangman`);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  site.cut = undefined;
  await button(page, 'Try again').click();
  await expectState(page, 'playing');
});

test('with no inline script and no motion, a missing app is still explained', async ({
  page,
  site,
}) => {
  Object.assign(site, { headers: STRICT, cut: /\.js$/ });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  // Nothing could make it work.
  await expect(button(page, 'Try again')).toBeHidden();
});
