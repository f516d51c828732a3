import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context, Handler } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';

type Bytes = Uint8Array<ArrayBuffer>;

/** The better one first. Brotli's top quality would keep the first visitor waiting. */
const COMPRESSORS = {
  br: (bytes: Bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (bytes: Bytes) => promisify(gzip)(bytes, { level: 9 }),
};
const ENCODINGS = ['br', 'gzip'] as const;
type Encoding = (typeof ENCODINGS)[number];

interface SiteFile {
  readonly bytes: Bytes;
  readonly type: string;
  readonly tag: string;
  /** Filled as each encoding is first asked for. */
  readonly compressed: Partial<Record<Encoding, Promise<Bytes>>>;
}

/** Tells the app that there is a ranking, unless it was built for one elsewhere. */
function announce(page: string, apiPath: string): string {
  if (/<meta\s[^>]*name=["']?inkling-ranking\b/.test(page)) return page;
  return page.replace('</head>', `<meta name="inkling-ranking" content="${apiPath}"></head>`);
}

async function readSite(folder: string, apiPath: string): Promise<Map<string, SiteFile>> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built app in ${folder}. Run: npm run build`);
  }
  const files = new Map<string, SiteFile>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, source).replaceAll(sep, '/')}`;
    const stored = await readFile(source);
    const bytes = path.endsWith('.html') ? Buffer.from(announce(String(stored), apiPath)) : stored;
    files.set(path, {
      bytes,
      type: getMimeType(path) ?? 'application/octet-stream',
      tag: `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`,
      compressed: {},
    });
  }
  return files;
}

function encodingFor(c: Context): Encoding | undefined {
  const chosen = accepts(c, {
    header: 'Accept-Encoding',
    supports: [...ENCODINGS],
    default: '',
    match: (offers, { supports }) =>
      supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? '',
  });
  return ENCODINGS.find((name) => name === chosen);
}

/** Serves the app from memory, so no path reaches the disk and a rebuild cannot mix releases. */
export async function serveSite(folder: string, apiPath: string): Promise<Handler> {
  const files = await readSite(folder, apiPath);
  return async (c) => {
    const { path, method } = c.req;
    const file = files.get(path === '/' ? '/index.html' : path);
    c.header('Cache-Control', 'no-cache');
    if (!file) return c.text('There is no such page.', 404);
    if (method !== 'GET' && method !== 'HEAD') {
      return c.text('This page can only be read.', 405, { Allow: 'GET, HEAD' });
    }

    const isContentHashed = /^\/(assets|words)\//.test(path);
    if (isContentHashed) c.header('Cache-Control', 'public, max-age=31536000, immutable');
    // Weak, because one tag stands for every encoding.
    c.header('ETag', `W/${file.tag}`);
    c.header('Vary', 'Accept-Encoding');
    if (c.req.header('If-None-Match')?.includes(file.tag)) return c.body(null, 304);

    const encoding = /^text\/|json|xml/.test(file.type) ? encodingFor(c) : undefined;
    const bytes = encoding
      ? await (file.compressed[encoding] ??= COMPRESSORS[encoding](file.bytes))
      : file.bytes;
    c.header('Content-Encoding', encoding);
    return c.body(bytes, 200, { 'Content-Type': file.type, 'Content-Length': `${bytes.length}` });
  };
}
