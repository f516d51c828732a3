import * as v from 'valibot';
import type { Tables, Work } from './database.ts';
import type { Store } from './schema.ts';

const endedSchema = v.object({ end: v.object({ time: v.number() }) });
const endTime = (round: unknown): number => (v.is(endedSchema, round) ? round.end.time : -1);

/**
 * Tables that keep their changes in memory, on top of whatever the database can still read.
 * Play and export go on here while saving fails.
 */
export class Overlay implements Tables {
  /** A deleted record is held as `undefined`. */
  readonly #changes = new Map<Store, Map<string, unknown>>();
  readonly #read: <Result>(work: Work<Result>) => Promise<Result | undefined>;

  constructor(read: <Result>(work: Work<Result>) => Promise<Result | undefined>) {
    this.#read = read;
  }

  async get(store: Store, key: string): Promise<unknown> {
    const changes = this.#changesTo(store);
    return changes.has(key)
      ? changes.get(key)
      : await this.#read((tables) => tables.get(store, key));
  }

  async all(store: Store): Promise<Map<string, unknown>> {
    return this.#laidOver(store, await this.#read((tables) => tables.all(store)));
  }

  async latestRounds(skip: number, count: number): Promise<Map<string, unknown>> {
    const stored = await this.#read((tables) => tables.latestRounds(0, skip + count));
    const newestFirst = [...this.#laidOver('rounds', stored)]
      .filter(([, round]) => endTime(round) >= 0)
      .sort(([, a], [, b]) => endTime(b) - endTime(a));
    return new Map(newestFirst.slice(skip, skip + count));
  }

  put(store: Store, key: string, value: unknown): Promise<void> {
    this.#changesTo(store).set(key, value);
    return Promise.resolve();
  }

  delete(store: Store, key: string): Promise<void> {
    return this.put(store, key, undefined);
  }

  async clear(store: Store): Promise<void> {
    for (const key of (await this.all(store)).keys()) await this.delete(store, key);
  }

  #changesTo(store: Store): Map<string, unknown> {
    const changes = this.#changes.get(store) ?? new Map<string, unknown>();
    this.#changes.set(store, changes);
    return changes;
  }

  #laidOver(store: Store, stored: Map<string, unknown> | undefined): Map<string, unknown> {
    const merged = new Map([...(stored ?? []), ...this.#changesTo(store)]);
    return new Map([...merged].filter(([, value]) => value !== undefined));
  }
}
