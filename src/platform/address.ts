import type { Route } from '../core/view.ts';

export const hashOf = (route: Route): string => `#/${route.join('/')}`;

/** The address bar and the browser's history, as the machine sees them. */
export interface Address {
  readonly route: Route;
  /** Listeners do not hear of this change. With `replaces`, Back will not return to the screen that is being left. */
  go(route: Route, replaces?: boolean): void;
  /** Steps back within the app, or to the menu if the player came in by a link. */
  back(): void;
  listen(changed: () => void): void;
}

function storedDepth(): number | undefined {
  const state: unknown = history.state;
  return typeof state === 'number' ? state : undefined;
}

export function createAddress(): Address {
  // Each history entry holds its distance from the first, which survives a reload.
  let depth = storedDepth() ?? 0;
  history.replaceState(depth, '');
  let hash = location.hash;
  addEventListener('hashchange', () => {
    hash = location.hash;
    depth = storedDepth() ?? depth + 1;
    history.replaceState(depth, '');
  });
  // A replaced entry may be the twin of the one before it. Back would then seem to do nothing.
  addEventListener('popstate', () => {
    if (location.hash !== hash) return;
    const from = depth;
    depth = storedDepth() ?? depth;
    history.replaceState(depth, '');
    if (depth < from) back();
  });

  function go(route: Route, replaces = false): void {
    hash = hashOf(route);
    if (replaces) history.replaceState(depth, '', hash);
    else history.pushState(++depth, '', hash);
  }

  function back(): void {
    if (depth > 0) return history.back();
    go([], true);
    dispatchEvent(new HashChangeEvent('hashchange'));
  }

  return {
    get route() {
      return location.hash.slice(1).split('/').filter(Boolean);
    },
    go,
    back,
    listen: (changed) => addEventListener('hashchange', changed),
  };
}
