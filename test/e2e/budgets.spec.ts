import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { languages } from '../../src/languages/index.ts';
import { expect, test } from './support/app.ts';
import { isPrecached, languageOf } from './support/site.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function gzippedSizes(pattern) {
  const paths = readdirSync('dist', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const files = paths.filter((path) => /\.\w+$/.test(path) && pattern(path));
  return files.map((path) => gzipSync(readFileSync(`dist/${path}`)).length);
}

const gzippedBytes = (pattern) => sum(gzippedSizes(pattern));
const isShard = (path) => path.includes('words/answers-');

const PAGES = [
  'together',
  'match',
  'challenge',
  'lists',
  'stats',
  'help',
  'about',
  'daily/archive',
  'wheel/levels',
];

for (const [route, budget] of [
  ['hangman', 72_000],
  ...['', 'daily', 'wheel', 'settings', ...PAGES].map((route) => [route, 96_000]),
]) {
  test(`at most ${budget} bytes arrive before #/${route} can be used`, async ({ page, site }) => {
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector('ink-app:not([data-state=loading])'))
          window.usable ??= performance.now();
      }).observe(document, { subtree: true, attributeFilter: ['data-state'] });
    });
    await page.goto(`${site.url}#/${route}`);
    await page.waitForFunction(() => window.usable);
    await page.waitForLoadState('networkidle');
    const requests = await page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .filter(({ startTime }) => startTime <= window.usable)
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

test('the answers, their clues and the accepted words are at most 350 kB', () => {
  const bytes = gzippedBytes((path) => /^words\/(answers|index|accepted)-/.test(path));
  console.log(`word data: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(350_000);
});

for (const { code } of languages) {
  test(`the precache is at most 850 kB for a device that keeps ${code}`, () => {
    const isKept = (path) => isPrecached(path) && (languageOf(path) ?? code) === code;
    const bytes = gzippedBytes((path) => path === 'sw.js' || isKept(path));
    console.log(`precache, ${code}: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(350_000);
    expect(bytes).toBeLessThanOrEqual(850_000);
  });
}
