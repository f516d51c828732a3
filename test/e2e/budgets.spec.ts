import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './support/app.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function gzippedBytes(pattern) {
  const paths = readdirSync('dist', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const files = paths.filter((path) => /\.\w+$/.test(path) && pattern(path));
  return sum(files.map((path) => gzipSync(readFileSync(`dist/${path}`)).length));
}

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
    const sizes = await page.evaluate(() =>
      ['navigation', 'resource']
        .flatMap((type) => performance.getEntriesByType(type))
        .filter(({ startTime }) => startTime <= window.playable)
        .map(({ encodedBodySize }) => encodedBodySize),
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

test('the precache is at most 550 kB', () => {
  const worker = readFileSync('dist/sw.js', 'utf8');
  const bytes = gzippedBytes((path) => path === 'sw.js' || worker.includes(path));
  console.log(`precache: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(550_000);
});
