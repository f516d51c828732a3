import { type IDBPDatabase, type IDBPTransaction, wrap } from 'idb';
import { requestDatabase, type Store, STORES } from './schema.ts';

/** The stores, within one transaction. What comes out is unchecked, so it is `unknown`. */
export interface Tables {
  get(store: Store, key: string): Promise<unknown>;
  all(store: Store): Promise<Map<string, unknown>>;
  /** Finished rounds, newest first. */
  latestRounds(skip: number, count: number): Promise<Map<string, unknown>>;
  put(store: Store, key: string, value: unknown): Promise<void>;
  delete(store: Store, key: string): Promise<void>;
  clear(store: Store): Promise<void>;
}

/**
 * How long a caller waits: a `read` not for the commit, since all it may write is a repair that
 * can be made again; a `durable` write until it is on disk.
 */
export type Purpose = 'read' | 'write' | 'durable';

export type Work<Result> = (tables: Tables) => Promise<Result>;

/** Some versions of Safari never answer a request to open. */
const OPEN_TIMEOUT_MS = 4000;

function tablesOf(transaction: IDBPTransaction<unknown, typeof STORES, 'readwrite'>): Tables {
  const table = (store: Store): ReturnType<typeof transaction.objectStore<Store>> =>
    transaction.objectStore(store);
  return {
    get: (store, key) => table(store).get(key),
    async all(store) {
      const [keys, values] = await Promise.all([table(store).getAllKeys(), table(store).getAll()]);
      return new Map(keys.map((key, index): [string, unknown] => [textOf(key), values[index]]));
    },
    async latestRounds(skip, count) {
      const rounds = new Map<string, unknown>();
      let cursor = await table('rounds').index('ended').openCursor(null, 'prev');
      if (cursor && skip > 0) cursor = await cursor.advance(skip);
      for (; cursor && rounds.size < count; cursor = await cursor.continue()) {
        rounds.set(textOf(cursor.primaryKey), cursor.value);
      }
      return rounds;
    },
    async put(store, key, value) {
      await (store === 'rounds' ? table(store).put(value) : table(store).put(value, key));
    },
    delete: (store, key) => table(store).delete(key),
    clear: (store) => table(store).clear(),
  };
}

function textOf(key: IDBValidKey): string {
  return typeof key === 'string' ? key : JSON.stringify(key);
}

/** A connection to IndexedDB that reopens itself. */
export class Database {
  /** False from when a request to open has timed out until one succeeds. */
  isAnswering = true;
  #connection: Promise<IDBPDatabase> | undefined;

  /** Does `work` wholly or not at all. */
  async transact<Result>(work: Work<Result>, purpose: Purpose = 'read'): Promise<Result> {
    try {
      return await this.#attempt(work, purpose);
    } catch (error) {
      // iOS drops the connection while the app is in the background.
      this.#close();
      if (!this.isAnswering) throw error;
      return this.#attempt(work, purpose);
    }
  }

  async #attempt<Result>(work: Work<Result>, purpose: Purpose): Promise<Result> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite', {
      durability: purpose === 'durable' ? 'strict' : 'relaxed',
    });
    const worked = work(tablesOf(transaction));
    worked
      .catch(() => transaction.abort())
      .catch(() => {
        // The failure had already ended the transaction.
      });
    if (purpose === 'read') {
      transaction.done.catch(() => undefined);
      return worked;
    }
    // A full disk lets every request succeed and fails only at the commit.
    const [result] = await Promise.all([worked, transaction.done]);
    return result;
  }

  #open(): Promise<IDBPDatabase> {
    const connection = (this.#connection ??= this.#connect());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.isAnswering = false;
        reject(new Error('The database does not answer.'));
      }, OPEN_TIMEOUT_MS);
      void connection.then(resolve, reject).finally(() => {
        this.isAnswering = true;
        clearTimeout(timer);
      });
    });
  }

  async #connect(): Promise<IDBPDatabase> {
    const database = await wrap(requestDatabase());
    if (!database) throw new Error('The database did not open.');
    // Another tab wants to upgrade it, or the browser has dropped it.
    database.onversionchange = database.onclose = () => this.#close();
    return database;
  }

  #close(): void {
    this.#connection?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.#connection = undefined;
  }
}
