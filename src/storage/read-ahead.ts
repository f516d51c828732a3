import { requestDatabase, type Store } from './schema.ts';

type Records = Partial<Record<Store, Map<string, unknown>>>;

/** Records by store and key. Of the settings it has all, and of a `new` database there are none. */
export type ReadAhead = Records | 'new';

/** Some versions of Safari never answer. After this long the app asks for itself. */
const PATIENCE_MS = 2000;

function readOpening(database: IDBDatabase, game: string, done: (records: Records) => void): void {
  const transaction = database.transaction(['settings', 'summaries', 'slots', 'rounds']);
  const records: Records = {};
  function read(store: Store, key: string, next?: (record: unknown) => void): void {
    const request = transaction.objectStore(store).get(key);
    request.onsuccess = () => {
      (records[store] ??= new Map()).set(key, request.result);
      next?.(request.result);
    };
  }
  const settings = transaction.objectStore('settings').getAllKeys();
  settings.onsuccess = () => {
    for (const key of settings.result) if (typeof key === 'string') read('settings', key);
  };
  read('summaries', game);
  // Requests are answered in order and a failure ends them all, so the last one speaks for the rest.
  read('slots', game, (ids) => {
    read('rounds', Array.isArray(ids) ? String(ids.at(-1)) : '', () => done(records));
  });
}

function readDatabase(game: string): Promise<Records | undefined> {
  return new Promise((resolve) => {
    const fail = (event: Event): void => {
      // The app meets the same fault, and tells the player.
      event.preventDefault();
      resolve(undefined);
    };
    const request = requestDatabase();
    request.onerror = fail;
    request.onsuccess = () => {
      const database = request.result;
      database.onabort = fail;
      database.onversionchange = () => database.close();
      readOpening(database, game, resolve);
    };
  });
}

/** Reads what a game's first screen will ask for. Creating a database is slow, and can wait. */
export function readAhead(game: string, seemsNew: boolean): Promise<ReadAhead | undefined> {
  const read = async (): Promise<ReadAhead | undefined> =>
    seemsNew && (await indexedDB.databases()).length === 0 ? 'new' : readDatabase(game);
  const giveUp = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([read().catch(() => undefined), giveUp]);
}
