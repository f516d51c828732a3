import { unlessBlocked } from './web-storage.ts';

const MIRROR = 'inkling-theme';

/** Applies a theme, and mirrors it to where the script in `index.html` finds it before first paint. */
export function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  unlessBlocked(() => localStorage.setItem(MIRROR, theme));
}

/** Tints the browser's own bars to match the page. It forces a style pass, so it can wait. */
export function tintBrowser(): void {
  const paper = getComputedStyle(document.body).backgroundColor;
  for (const meta of document.querySelectorAll('meta[name=theme-color]')) {
    meta.setAttribute('content', paper);
  }
}

/** The system may change from light to dark while the app is open. */
export function watchColorScheme(): void {
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', tintBrowser);
}
