import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.ts';
import { isPrecached } from './support/site.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function gzippedSizes(pattern) {
  const paths = readdirSync('dist', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const files = paths.filter((path) => /\.\w+$/.test(path) && pattern(path));
  return files.map((path) => gzipSync(readFileSync(`dist/${path}`)).length);
}

const gzippedBytes = (pattern) => sum(gzippedSizes(pattern));
const isShard = (path) => path.includes('words/answers-');

for (const [route, budget] of [
  ['hangman', 50_000],
  ['daily', 80_000],
  ['wheel', 80_000],
]) {
  test(`at most ${budget} bytes arrive before #/${route} is playable`, async ({ page, open }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('ink-app[data-state=playing]'))
          window.playable ??= performance.now();
      }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
    });
    await open(route);
    await page.waitForLoadState('networkidle');
    const requests = await page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .filter(({ startTime }) => startTime <= window.playable)
        .map(({ name, encodedBodySize }) => [name, encodedBodySize]),
    );
    // The shard is picked at random, so it counts as the largest one.
    const sizes = requests.map(([url, size]) =>
      isShard(url) ? Math.max(...gzippedSizes(isShard)) : size,
    );
    console.log(`#/${route}: ${sum(sizes)} bytes in ${sizes.length} requests`);
    expect(sum(sizes)).toBeGreaterThan(10_000);
    expect(sum(sizes)).toBeLessThanOrEqual(budget);
  });
}

/** When each file of the games that load lazily was asked for, counted from the app's start. */
const gameRequests = (page) =>
  page.evaluate(() => {
    const [{ domContentLoadedEventStart }] = performance.getEntriesByType('navigation');
    return performance
      .getEntriesByType('resource')
      .filter(({ name }) => /assets\/(daily|wheel|guide)-/.test(name))
      .map(({ startTime }) => startTime - domContentLoadedEventStart);
  });

test('the menu asks for what its cards need without waiting for the app', async ({
  page,
  open,
}) => {
  await open('', 'menu');
  await expect(page.locator('.game-art > *')).toHaveCount(3);
  const requests = await gameRequests(page);
  expect(requests.length).toBeGreaterThan(0);
  expect(Math.max(...requests)).toBeLessThanOrEqual(0);
});

test('a page of Hangman’s does not wait behind the other games', async ({ page, open }) => {
  await open('challenge', 'page');
  expect(await gameRequests(page)).toEqual([]);
});

test('the answers, their clues and the accepted words are at most 350 kB', () => {
  const bytes = gzippedBytes((path) => /^words\/(answers|index|accepted)-/.test(path));
  console.log(`word data: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(350_000);
});

test('the precache is at most 550 kB', () => {
  const bytes = gzippedBytes((path) => path === 'sw.js' || isPrecached(path));
  console.log(`precache: ${bytes} bytes`);
  expect(bytes).toBeGreaterThan(350_000);
  expect(bytes).toBeLessThanOrEqual(550_000);
});
