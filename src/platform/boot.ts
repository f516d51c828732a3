/** For each first part of a route: the files it needs, and a pack to fetch any one part of. */
export type Preloads = Record<
  string,
  { files: string[]; pack?: { folder: string; parts: number } }
>;

/**
 * Runs inline, before first paint. It asks for everything that the route needs in one wave, since
 * each request in a chain costs a round trip, and sets the theme. The build copies this function's
 * text into the page, so it can use nothing from outside itself.
 */
export function boot(preloads: Preloads): void {
  const { files = [], pack } = preloads[location.hash.split('/')[1] ?? ''] ?? preloads[''] ?? {};
  const words = pack ? [`${pack.folder}/${Math.floor(Math.random() * pack.parts)}.txt`] : [];
  for (const href of [...files, ...words]) {
    const kind = href.endsWith('.js')
      ? { rel: 'modulepreload' }
      : { rel: 'preload', as: href.endsWith('.css') ? 'style' : 'fetch' };
    document.head.append(
      Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }),
    );
  }

  try {
    const theme = localStorage.getItem('inkling-theme');
    if (theme) document.documentElement.dataset.theme = theme;
    // Waking the database is slow, so it overlaps the download. Creating it is left to the app.
    const request = indexedDB.open('inkling');
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onerror = (event) => event.preventDefault();
    request.onsuccess = () => (request.result.onversionchange = () => request.result.close());
  } catch {
    // With storage blocked, the system's theme stands.
  }

  // If the app's own script does not arrive, the page says so.
  const explain = (event: Event): void => {
    if (!(event.target instanceof HTMLScriptElement)) return;
    document.documentElement.className = 'broken';
    addEventListener('click', () => location.reload());
  };
  addEventListener('error', explain, true);
}
