export type Route = readonly string[];

export const hashOf = (route: Route): string => `#/${route.join('/')}`;

/** The address bar and the browser's history, as the machine sees them. */
export interface Address {
  readonly route: Route;
  /** With `replaces`, Back will not return to the screen that is being left. */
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

  function replace(route: Route): void {
    history.replaceState(depth, '', hashOf(route));
    dispatchEvent(new HashChangeEvent('hashchange'));
  }

  function back(): void {
    if (depth > 0) history.back();
    else replace([]);
  }

  return {
    get route() {
      return location.hash.slice(1).split('/').filter(Boolean);
    },
    go(route, replaces) {
      if (replaces) replace(route);
      else location.hash = hashOf(route);
    },
    back,
    listen: (changed) => addEventListener('hashchange', changed),
  };
}
