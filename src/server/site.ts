import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';

const CONTENT_HASHED = /^\/(assets|words)\//;

const SYNC_OFF = '<meta name="inkling-sync" content="off">';

/** Tells the app that there is a ranking, unless it was built for one elsewhere. */
function announce(page: string, apiPath: string): string {
  if (/<meta\s[^>]*name=["']?inkling-ranking\b/.test(page)) return page;
  return page.replace('</head>', `<meta name="inkling-ranking" content="${apiPath}"></head>`);
}

/** Serves the built app in `folder`. */
export function createSite(folder: string, apiPath: string, hasSync: boolean): Hono {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built app in ${folder}. Run: npm run build`);
  }
  const read = (name: string): Promise<string> => readFile(join(folder, name), 'utf8');

  const readPage = async (): Promise<string> => {
    const page = announce(await read('index.html'), apiPath);
    return hasSync ? page : page.replace('</head>', `${SYNC_OFF}</head>`);
  };
  const variant = hasSync ? apiPath : `${apiPath} without sync`;

  const site = new Hono();
  // The tag is weak because it stands for the compressed form too.
  site.use(compress({ threshold: 0 }), etag({ weak: true }), async (c, next) => {
    await next();
    const isLasting = c.res.ok && CONTENT_HASHED.test(c.req.path);
    c.header('Cache-Control', isLasting ? 'public, max-age=31536000, immutable' : 'no-cache');
  });
  site.on('GET', ['/', '/index.html'], async (c) => c.html(await readPage()));
  // A worker fetches the page again only if its own script changes.
  site.get('/sw.js', async (c) =>
    c.body(`self.pageVariant = ${JSON.stringify(variant)};\n${await read('sw.js')}`, 200, {
      'Content-Type': 'text/javascript; charset=utf-8',
    }),
  );
  site.get('*', serveStatic({ root: folder }), async (c) => c.html(await read('404.html'), 404));
  site.all('*', (c) => c.text('This page can only be read.', 405, { Allow: 'GET, HEAD' }));
  return site;
}
