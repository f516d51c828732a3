// Runs inline, before first paint and while the app is still on its way.
import type { Preloads } from '../core/packs.ts';
import { requestDatabase } from './storage/schema.ts';
import { restoreTheme } from './theme.ts';

/** The build fills this in. */
declare const PRELOADS: Preloads;

/** Chromium fires no event for a page that was cut off. An app that is only late still starts. */
const PATIENCE_MS = 8000;

/** Opening the database is slow, and creating it slower. The app then finds both done. */
function wakeDatabase(): void {
  try {
    const request = requestDatabase();
    request.onerror = (event) => event.preventDefault();
    request.onsuccess = () => (request.result.onversionchange = () => request.result.close());
  } catch {
    // The app meets the same fault, and tells the player.
  }
}

/** Asks for all that the route needs at once, since each request in a chain costs a round trip. */
function preload(routes: Preloads, needsWords: boolean): void {
  const { files = [], pack } = routes[location.hash.split('/')[1] ?? ''] ?? routes[''] ?? {};
  const words =
    pack && needsWords ? [`${pack.folder}/${Math.floor(Math.random() * pack.parts)}.txt`] : [];
  for (const href of [...files, ...words]) {
    const kind = href.endsWith('.js')
      ? { rel: 'modulepreload' }
      : { rel: 'preload', as: href.endsWith('.css') ? 'style' : 'fetch' };
    document.head.append(
      Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }),
    );
  }
}

/** The page carries the app as text, since only a script with an address compiles off the main thread. */
function runCarriedApp(): void {
  const code = document.querySelector('script[type="text/plain"]')?.textContent;
  if (!code) return;
  const src = URL.createObjectURL(new Blob([code], { type: 'text/javascript;charset=utf-8' }));
  document.head.append(Object.assign(document.createElement('script'), { src }));
}

function explainIfMissing(): void {
  if (customElements.get('ink-app')) return;
  document.documentElement.className = 'broken';
  document.querySelector('.splash button')?.addEventListener('click', () => location.reload());
}

wakeDatabase();
// Whoever has been here before has a round waiting, and needs no words to begin.
const isFirstVisit = !restoreTheme();
preload(PRELOADS, isFirstVisit);
addEventListener('DOMContentLoaded', runCarriedApp);
addEventListener('load', explainIfMissing);
setTimeout(explainIfMissing, PATIENCE_MS);
