import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Kysely,
  PostgresAdapter,
  PostgresDriver,
  PostgresDialect,
  sql,
} from 'kysely';
import pg from 'pg';

const TIMEOUT_MS = 3000;
/** Kysely's own key, so that instances of the first release take turns with these. */
const MIGRATION_LOCK = '3853314791062309107';

// Nothing here is set for a whole session, since a pooler such as PgBouncer shares sessions out.

/** An instance that vanishes in a transaction must not keep the others from the tally. */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${TIMEOUT_MS}`;

class PoolerSafeDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

/** Takes the migration lock in the migration's transaction, which it therefore opens itself. */
class PoolerSafeAdapter extends PostgresAdapter {
  override get supportsTransactionalDdl(): boolean {
    return false;
  }

  override async acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql.raw(`${BEGIN}; select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(db);
  }

  /** PostgreSQL turns this into a rollback if a statement has failed. */
  override async releaseMigrationLock(db: Kysely<unknown>): Promise<void> {
    await sql`commit`.execute(db);
  }
}

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'inkling',
    max: 10,
    connectionTimeoutMillis: TIMEOUT_MS,
  });
  // A lost connection fails its next query. Unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  // Hanging up fails a query that gets no answer, and keeps its connection from being used again.
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    const hangUp = (): void => {
      client.connection.stream.destroy(new Error(`No answer came in ${TIMEOUT_MS} ms.`));
    };
    deadlines.set(client, setTimeout(hangUp, TIMEOUT_MS));
  });
  pool.on('release', (_, client) => clearTimeout(deadlines.get(client)));
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new PoolerSafeDriver({ pool }),
    createAdapter: () => new PoolerSafeAdapter(),
  });
}
