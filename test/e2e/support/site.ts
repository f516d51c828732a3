import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const SUB_PATH = '/games/inkling/';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};
const zipped = new Map();

export const isPrecached = (path) =>
  readFileSync('dist/sw.js', 'utf8').includes(`url:"${path.replaceAll('\\', '/')}"`);

/** A plain static host for the production build, under a sub-path, that a test can stop or break. */
export class Site {
  url = '';
  /** Every answer so far, as `{ path, status, bytes }`. */
  log = [];
  /** Paths for which the connection drops. */
  cut: RegExp | undefined;
  /** Whether the connection stalls halfway through the page, in the midst of the app's script. */
  stallsPage = false;
  /** Milliseconds to wait before answering a path. */
  delay: (path: string) => number | Promise<number> = () => 0;
  #edition = 0;
  #port = 0;
  #folder;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(folder = 'dist') {
    this.#folder = folder;
  }

  async start() {
    await new Promise((resolve) => this.#server.listen(this.#port, '127.0.0.1', resolve));
    this.#port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.#port}${SUB_PATH}`;
    return this;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  /** Serves a new release from now on: a changed page, marked with `data-edition`. */
  release() {
    this.#edition += 1;
  }

  async #read(path) {
    const file = await readFile(join(this.#folder, path));
    const edition = this.#edition;
    if (edition > 0 && path.endsWith('.html')) {
      return Buffer.from(String(file).replace('<html', `<html data-edition="${edition}"`));
    }
    if (edition > 0 && path === 'sw.js') {
      const revision = /(url"?:["`]cached\.html["`],"?revision"?:["`])/;
      return Buffer.from(String(file).replace(revision, `$1edition${edition}`));
    }
    return file;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(SUB_PATH.length) || 'index.html';
    if (this.cut?.test(path)) return request.socket.destroy();
    const delay = await this.delay(path);
    if (delay > 0) await sleep(delay);
    const file = pathname.startsWith(SUB_PATH) && (await this.#read(path).catch(() => undefined));
    if (!file) {
      this.log.push({ path: pathname, status: 404, bytes: 0 });
      return response.writeHead(404).end();
    }
    const isText = !/\.(png|woff2)$/.test(path);
    const key = `${this.#folder} ${this.#edition} ${path}`;
    if (!zipped.has(key)) zipped.set(key, isText ? gzipSync(file) : file);
    const body = zipped.get(key);
    this.log.push({ path, status: 200, bytes: body.length });
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'cache-control': /^(assets|words)\//.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
      ...(isText && { 'content-encoding': 'gzip' }),
    });
    if (!this.stallsPage || path !== 'index.html') return response.end(body);
    response.write(body.subarray(0, body.length / 2));
  }
}
