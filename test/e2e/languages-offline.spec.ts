import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { button, expect, openRound, test, untilOfflineReady, winHangman } from './support/app.ts';
import {
  chooseMenus,
  downloaded,
  dropDown,
  expectMenus,
  MENUS,
  statusLine,
} from './support/languages.ts';
import { languageOf } from './support/site.ts';

async function playEachGame(page, open) {
  for (const game of ['hangman', 'daily', 'wheel']) {
    await open(game);
    await expect(page.locator('.game ink-tile').first()).toBeVisible();
    expect((await openRound(page, game)).language).toBe('es');
  }
}

test.use({ serviceWorkers: 'allow' });

test('Spanish waits for the network, and then both languages are kept', async ({
  page,
  open,
  site,
  context,
}) => {
  await open('settings', 'settings');
  await untilOfflineReady(page);
  expect(downloaded(site)).toEqual(['en']);
  await site.stop();
  await context.setOffline(true);
  await dropDown(page, MENUS).selectOption('es');
  await expect(statusLine(page)).toContainText('You are offline');
  expect(await page.evaluate(() => caches.keys())).not.toContainEqual(
    expect.stringContaining('language-es'),
  );

  await site.start();
  await context.setOffline(false);
  await expectMenus(page, 'es');
  await site.stop();
  await playEachGame(page, open);
  await open('settings', 'settings');
  await chooseMenus(page, 'en');
  await open('hangman');
  await winHangman(page);
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-ES' });

  test('only Spanish is kept, and an update fetches just what is new of it', async ({
    page,
    open,
    site,
  }) => {
    // Each of the two releases has one file that the other lacks.
    const worker = readFileSync('dist/sw.js', 'utf8');
    const integrity = `sha256-${createHash('sha256').update('words').digest('base64')}`;
    const releaseWith = (url) => {
      const entry = JSON.stringify({ revision: null, url, integrity });
      const files = {
        [url]: 'words',
        'sw.js': worker.replace(/\[(?=\{"(revision|integrity)":)/, `[${entry},`),
      };
      site.swap = (path) => files[path];
    };
    const extrasKept = () =>
      page.evaluate(async () => {
        const name = (await caches.keys()).find((name) => name.startsWith('language-es'));
        const requests = await (await caches.open(name)).keys();
        return requests.flatMap(({ url }) => /extra-\w+/.exec(url) ?? []);
      });
    releaseWith('words/es/extra-old/0.txt');
    await open('', 'menu');
    await untilOfflineReady(page);
    expect(downloaded(site)).toEqual(['es']);

    releaseWith('words/es/extra-new/0.txt');
    site.log.length = 0;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(button(page, 'Actualizar')).toBeVisible();
    expect(site.log.map(({ path }) => path).filter(languageOf)).toEqual([
      'words/es/extra-new/0.txt',
    ]);
    await site.stop();
    await Promise.all([page.waitForEvent('load'), button(page, 'Actualizar').click()]);
    await expect.poll(extrasKept).toEqual(['extra-new']);
    await expectMenus(page, 'es');
    await playEachGame(page, open);
  });
});
