import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { firstOpenDay } from '../days.ts';
import { leaguesMigration, type LeagueTables, type PuzzleKey } from './league-schema.ts';
import { mixedLeaguesMigration } from './mixed-leagues-schema.ts';
import { syncMigration, type SyncTables } from './sync-schema.ts';

export type { PuzzleKey };

export interface Tables extends LeagueTables, SyncTables {
  results: PuzzleKey & {
    /** A hash of the player's id. */
    player: string;
    /** 1 or 0, as SQLite has no booleans. */
    solved: number;
    guesses: number;
    seconds: number;
  };
  /** How many `players` had a time among the `span` seconds from `start`. See `tally.ts`. */
  tally: PuzzleKey & {
    span: number;
    solved: number;
    guesses: number;
    start: number;
    players: number;
  };
  /**
   * `ties-from` is the first day on which all who did not solve tie. Earlier days were final under
   * the first release, and keep the order that it gave them. `health` is only there to be written.
   */
  facts: { name: 'ties-from' | 'health'; value: string };
}

export type Engine = 'sqlite' | 'postgres';

/** A released migration never changes: add the next one. */
const migrationsFor = (engine: Engine, now: () => number): Record<string, Migration> => ({
  '001-results-and-tally': {
    async up({ schema }) {
      // SQLite would otherwise keep every key twice.
      const layout = engine === 'sqlite' ? sql`without rowid` : sql``;
      await schema
        .createTable('results')
        .addColumn('player', 'text', (column) => column.notNull())
        .addColumn('day', 'text', (column) => column.notNull())
        .addColumn('solved', 'integer', (column) => column.notNull())
        .addColumn('guesses', 'integer', (column) => column.notNull())
        .addColumn('seconds', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('results_key', ['player', 'day'])
        .modifyEnd(layout)
        .execute();
      await schema
        .createTable('tally')
        .addColumn('day', 'text', (column) => column.notNull())
        .addColumn('span', 'integer', (column) => column.notNull())
        .addColumn('solved', 'integer', (column) => column.notNull())
        .addColumn('guesses', 'integer', (column) => column.notNull())
        .addColumn('start', 'integer', (column) => column.notNull())
        .addColumn('players', 'integer', (column) => column.notNull())
        .addPrimaryKeyConstraint('tally_key', ['day', 'span', 'solved', 'guesses', 'start'])
        .modifyEnd(layout)
        .execute();
    },
  },
  '002-facts': {
    async up(db: Kysely<Tables>) {
      await db.schema
        .createTable('facts')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await db
        .insertInto('facts')
        .values({ name: 'ties-from', value: firstOpenDay(now()) })
        .execute();
    },
  },
  '003-leagues': leaguesMigration(engine === 'sqlite'),
  '004-sync': syncMigration,
  '005-mixed-leagues': mixedLeaguesMigration(engine === 'sqlite'),
});

export class NewerDatabase extends Error {
  override message = 'It was written by a newer release of Inkling.';
}

/** Instances that start together take turns, by the dialect's lock. */
export async function migrate(
  db: Kysely<Tables>,
  engine: Engine,
  now: () => number,
): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(migrationsFor(engine, now)) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  if (!(error instanceof Error)) throw new Error('A migration failed.', { cause: error });
  throw /previously executed migration .* is missing/.test(error.message)
    ? new NewerDatabase()
    : error;
}
