/** `docs/data.md` says what each holds. */
export const STORES = [
  'rounds',
  'slots',
  'summaries',
  'settings',
  'documents',
  'damaged',
  'extras',
  'device',
] as const;
export type Store = (typeof STORES)[number];

const VERSION = 1;

/** Asks for the database, which is created if this is a first visit. */
export function requestDatabase(): IDBOpenDBRequest {
  const request = indexedDB.open('inkling', VERSION);
  request.addEventListener('upgradeneeded', () => {
    const database = request.result;
    database.createObjectStore('rounds', { keyPath: 'id' }).createIndex('ended', 'end.time');
    for (const store of STORES) if (store !== 'rounds') database.createObjectStore(store);
  });
  return request;
}
