import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { folderForTest, serverForTest } from './support/deployment.ts';

const TAG = '<meta name="inkling-ranking" content="api/v1">';

test('the page announces the ranking, and is otherwise as built', async () => {
  const { url } = await serverForTest();
  const expected = readFileSync('dist/index.html', 'utf8').replace('</head>', `${TAG}</head>`);
  expect(expected).toContain(TAG);
  for (const path of ['', 'index.html', '?from=home']) {
    expect(await (await fetch(url + path)).text()).toBe(expected);
  }
});

test('a page built for a ranking elsewhere is left alone', async () => {
  const siteFolder = await folderForTest();
  const page = '<head><meta name="inkling-ranking" content="https://example.org/api/v1"></head>';
  writeFileSync(join(siteFolder, 'index.html'), page);
  const { url } = await serverForTest({ siteFolder });
  expect(await (await fetch(url)).text()).toBe(page);
});

test('every file is served whole, with its type, and only hashed ones are kept unasked', async () => {
  const { url } = await serverForTest();
  const paths = readdirSync('dist', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative('dist', join(entry.parentPath, entry.name)).replaceAll('\\', '/'));
  expect(paths).toContain('sw.js');
  for (const path of paths) {
    const response = await fetch(url + path);
    const body = Buffer.from(await response.arrayBuffer());
    const header = (name) => response.headers.get(name);
    expect(body.equals(readFileSync(join('dist', path))), path).toBe(
      !['index.html', 'sw.js'].includes(path),
    );
    expect(header('content-type'), path).not.toBe('application/octet-stream');
    expect(header('content-encoding'), path).toBe(
      /\.(png|webp|jpg|woff2)$/.test(path) || body.length === 0 ? null : 'gzip',
    );
    expect(header('cache-control'), path).toBe(
      /^(assets|words)\//.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
  }
});

test.each([
  ['gzip, deflate, br, zstd', 'gzip'],
  ['gzip;q=0', null],
  ['identity', null],
])('a browser that accepts "%s" gets %s', async (accepted, encoding) => {
  const { url } = await serverForTest();
  const response = await fetch(`${url}sw.js`, { headers: { 'accept-encoding': accepted } });
  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
  expect(await response.text()).toContain(readFileSync('dist/sw.js', 'utf8'));
});

test('an unchanged file is not sent again', async () => {
  const { url } = await serverForTest();
  const head = await fetch(url, { method: 'HEAD' });
  const headers = { 'if-none-match': head.headers.get('etag') };
  expect((await fetch(url, { headers })).status).toBe(304);
  expect((await fetch(`${url}sw.js`, { headers })).status).toBe(200);
  const icon = `${url}icons/icon.svg`;
  const again = await fetch(icon, {
    headers: { 'if-none-match': (await fetch(icon)).headers.get('etag') },
  });
  expect([again.status, again.headers.get('cache-control')]).toEqual([304, 'no-cache']);
});

test("security headers add to the page's policy and take nothing from it", async () => {
  const { url } = await serverForTest();
  for (const path of ['', 'api/v1/health', 'api/v1/missing', 'missing']) {
    expect(Object.fromEntries((await fetch(url + path)).headers)).toMatchObject({
      'content-security-policy': "frame-ancestors 'none'",
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
  }
});

test('nothing outside the build is served, and a miss is not cached', async () => {
  const { url } = await serverForTest();
  for (const path of [
    'assets/old.js',
    'assets/',
    '..%2fpackage.json',
    'data/ranking.sqlite',
    '%',
  ]) {
    const { status, headers } = await fetch(url + path);
    expect([status, headers.get('cache-control')], path).toEqual([404, 'no-cache']);
  }
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
});

test('a missing build is named', async () => {
  await expect(serverForTest({ siteFolder: await folderForTest() })).rejects.toThrow(
    /npm run build/,
  );
});
