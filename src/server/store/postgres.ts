import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';

const TIMEOUT_MS = 3000;

export function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'inkling',
    max: 10,
    connectionTimeoutMillis: TIMEOUT_MS,
    // An instance that vanishes in a transaction must not keep the others from the tally.
    idle_in_transaction_session_timeout: TIMEOUT_MS,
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
  return new PostgresDialect({ pool });
}
