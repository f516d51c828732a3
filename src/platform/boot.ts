// Runs inline, before first paint and while the app is still on its way.
import type { Preloads } from '../core/packs.ts';
import { downloadText } from './download.ts';
import type { FirstWords } from './head-start.ts';
import { readAhead } from '../storage/read-ahead.ts';
import { restoreTheme } from './theme.ts';

/** The build fills this in. */
declare const PRELOADS: Preloads;

const SPLASH_AFTER_MS = 1000;
/** Chromium fires no event for a page that was cut off. An app that is only late still starts. */
const PATIENCE_MS = 8000;

/** Asks for all the route's files at once, since each request in a chain costs a round trip. */
function preload(files: readonly string[]): void {
  for (const href of files) {
    const kind = href.endsWith('.js') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'style' };
    document.head.append(
      Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }),
    );
  }
}

function fetchFirstWords({ folder, parts }: { folder: string; parts: number }): FirstWords {
  const url = `${folder}/${Math.floor(Math.random() * parts)}.txt`;
  return { url, text: downloadText(url).catch(() => undefined) };
}

/** The page carries the app as text, since only a script with an address compiles off the main thread. */
function runCarriedApp(): void {
  const code = document.querySelector('script[type="text/plain"]')?.textContent;
  if (!code) return;
  const src = URL.createObjectURL(new Blob([code], { type: 'text/javascript;charset=utf-8' }));
  // An added script has low priority by default, but nothing shows until this one has run.
  const script = Object.assign(document.createElement('script'), { src, fetchPriority: 'high' });
  document.head.append(script);
}

function explainIfMissing(): void {
  if (customElements.get('ink-app')) return;
  document.documentElement.classList.add('broken');
  document.querySelector('.splash button')?.addEventListener('click', () => location.reload());
}

const route = location.hash.split('/')[1] ?? '';
const { files = [], pack } = PRELOADS[route] ?? {};
const isFirstVisit = !restoreTheme();
preload(files);
self.inklingHeadStart = {
  // Whoever has been here before has a round waiting, and needs no words to begin.
  words: pack && isFirstVisit ? fetchFirstWords(pack) : undefined,
  records: readAhead(route, isFirstVisit),
};
addEventListener('DOMContentLoaded', runCarriedApp);
setTimeout(() => document.documentElement.classList.add('slow'), SPLASH_AFTER_MS);
addEventListener('load', explainIfMissing);
setTimeout(explainIfMissing, PATIENCE_MS);
