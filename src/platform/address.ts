export type Route = readonly string[];

export const hashOf = (route: Route): string => `#/${route.join('/')}`;

/** The address bar and the browser's history, as the machine sees them. */
export interface Address {
  readonly route: Route;
  go(route: Route): void;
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
  addEventListener('hashchange', () => {
    depth = storedDepth() ?? depth + 1;
    history.replaceState(depth, '');
  });

  return {
    get route() {
      return location.hash.slice(1).split('/').filter(Boolean);
    },
    go(route) {
      location.hash = hashOf(route);
    },
    back() {
      if (depth > 0) {
        history.back();
        return;
      }
      history.replaceState(0, '', hashOf([]));
      dispatchEvent(new HashChangeEvent('hashchange'));
    },
    listen: (changed) => addEventListener('hashchange', changed),
  };
}
