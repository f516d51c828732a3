const MIRROR = 'inkling-theme';

/** Applies a theme, and mirrors it to where the start-up script finds it before first paint. */
export function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(MIRROR, theme);
  } catch {
    // With storage blocked, the theme still holds for this visit.
  }
}

/** Applies the theme of the last visit, and tells whether there was one. */
export function restoreTheme(): boolean {
  try {
    const theme = localStorage.getItem(MIRROR);
    if (theme) document.documentElement.dataset.theme = theme;
    return theme !== null;
  } catch {
    return false;
  }
}

/** Tints the browser's own bars to match the page. It forces a style pass, so it can wait. */
export function tintBrowser(): void {
  const paper = getComputedStyle(document.body).backgroundColor;
  for (const meta of document.querySelectorAll('meta[name=theme-color]')) {
    meta.setAttribute('content', paper);
  }
}
