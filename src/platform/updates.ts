import type { Workbox } from 'workbox-window';
import { Signal } from './signal.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

async function isReachable(path: string): Promise<boolean> {
  const response = await fetch(path, { cache: 'no-store' }).catch(() => undefined);
  return response?.ok === true;
}

/** The service worker: whether all is cached, and whether a new version waits. */
export class Updates {
  /** `interrupted` means that the first download broke off. */
  readonly offline = new Signal<'pending' | 'interrupted' | 'ready'>('pending');
  readonly available = new Signal(false);
  /** Whether an earlier visit had already cached the app. */
  readonly #wasCached = 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
  #workbox: Workbox | undefined;
  #accepted = false;

  constructor() {
    if (this.#wasCached) this.offline.value = 'ready';
  }

  /** Starts caching the app. This competes with play for the network, so it comes after. */
  start(): void {
    if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
    const check = (): void => void this.check();
    addEventListener('online', check);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) check();
    });
    setInterval(check, CHECK_EVERY_MS);

    let controlled = this.#wasCached;
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (this.#accepted) location.reload();
      // Another tab took the update. This one plays on until its player agrees.
      else if (controlled) this.available.value = true;
      controlled = true;
    });
    // A worker becomes active only once it has cached every file.
    void navigator.serviceWorker.ready.then(() => (this.offline.value = 'ready'));
    check();
  }

  /** Looks for a new version, or tries the first download again. */
  async check(): Promise<void> {
    try {
      if (this.#workbox && this.offline.value === 'ready') await this.#workbox.update();
      else await this.#register();
    } catch {
      // With the server in reach it is the browser that allows no worker, and a retry is no use.
      if (!this.#workbox || !(await isReachable('sw.js'))) this.#interrupt();
    }
  }

  async accept(): Promise<void> {
    this.#accepted = true;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }

  /** A browser remembers a script that failed to load until the page is loaded again. */
  async reloadIfReachable(): Promise<void> {
    if (await isReachable('./')) location.reload();
  }

  async #register(): Promise<void> {
    if (this.offline.value === 'interrupted') this.offline.value = 'pending';
    const { Workbox } = await import('workbox-window');
    this.#workbox = new Workbox('sw.js');
    this.#workbox.addEventListener('waiting', () => (this.available.value = true));
    this.#workbox.addEventListener('redundant', () => this.#interrupt());
    const registration = await this.#workbox.register({ immediate: true });
    // Workbox stops listening after the first update that it takes for another tab's.
    registration?.addEventListener('updatefound', () => {
      registration.installing?.addEventListener('statechange', () => {
        if (registration.waiting && registration.active) this.available.value = true;
      });
    });
  }

  #interrupt(): void {
    if (this.offline.value === 'pending') this.offline.value = 'interrupted';
  }
}
