import type { Tables } from './database.ts';
import type { ReadAhead } from './read-ahead.ts';

/** Tables that hold only what was read ahead. Asking for more fails, and so does any change. */
export function knownTables(known: ReadAhead): Tables {
  const refuse = (): Promise<never> => Promise.reject(new Error('Only the database knows.'));
  return {
    get(store, key) {
      if (known === 'new') return Promise.resolve(undefined);
      return known[store]?.has(key) ? Promise.resolve(known[store].get(key)) : refuse();
    },
    all(store) {
      if (known === 'new') return Promise.resolve(new Map());
      return store === 'settings' ? Promise.resolve(new Map(known.settings)) : refuse();
    },
    latestRounds: refuse,
    put: refuse,
    delete: refuse,
    clear: refuse,
  };
}
