import * as v from 'valibot';
import type { Range, Table, Tables, Work } from './database.ts';

const endedSchema = v.object({ end: v.object({ time: v.number() }) });
const endTime = (round: unknown): number => (v.is(endedSchema, round) ? round.end.time : -1);

/**
 * Tables that keep their changes in memory, on top of whatever the database can still read.
 * Play and export go on here while saving fails.
 */
export class Overlay implements Tables {
  /** A deleted record is held as `undefined`. */
  readonly #changes = new Map<Table, Map<string, unknown>>();
  readonly #read: <Result>(work: Work<Result>) => Promise<Result | undefined>;

  constructor(read: <Result>(work: Work<Result>) => Promise<Result | undefined>) {
    this.#read = read;
  }

  async get(table: Table, key: string): Promise<unknown> {
    const changes = this.#changesTo(table);
    return changes.has(key)
      ? changes.get(key)
      : await this.#read((tables) => tables.get(table, key));
  }

  async all(table: Table): Promise<Map<string, unknown>> {
    return this.#laidOver(table, await this.#read((tables) => tables.all(table)));
  }

  async range(
    table: Table,
    { prefix = '', after = '', count }: Range,
  ): Promise<Map<string, unknown>> {
    const records = [...(await this.all(table))]
      .filter(([key]) => key.startsWith(prefix) && key > prefix + after)
      .sort(([a], [b]) => (a < b ? -1 : 1));
    return new Map(
      records.slice(0, count).map(([key, value]) => [key.slice(prefix.length), value]),
    );
  }

  async count(table: Table): Promise<number> {
    return (await this.all(table)).size;
  }

  async latestRounds(skip: number, count: number): Promise<Map<string, unknown>> {
    const stored = await this.#read((tables) => tables.latestRounds(0, skip + count));
    const newestFirst = [...this.#laidOver('rounds', stored)]
      .filter(([, round]) => endTime(round) >= 0)
      .sort(([, a], [, b]) => endTime(b) - endTime(a));
    return new Map(newestFirst.slice(skip, skip + count));
  }

  put(table: Table, key: string, value: unknown): Promise<void> {
    this.#changesTo(table).set(key, value);
    return Promise.resolve();
  }

  delete(table: Table, key: string): Promise<void> {
    return this.put(table, key, undefined);
  }

  async clear(table: Table, prefix = ''): Promise<void> {
    for (const key of (await this.all(table)).keys())
      if (key.startsWith(prefix)) await this.delete(table, key);
  }

  #changesTo(table: Table): Map<string, unknown> {
    const changes = this.#changes.get(table) ?? new Map<string, unknown>();
    this.#changes.set(table, changes);
    return changes;
  }

  #laidOver(table: Table, stored: Map<string, unknown> | undefined): Map<string, unknown> {
    const merged = new Map([...(stored ?? []), ...this.#changesTo(table)]);
    return new Map([...merged].filter(([, value]) => value !== undefined));
  }
}
