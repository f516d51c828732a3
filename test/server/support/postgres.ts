import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** A PostgreSQL whose user may create databases. Tests touch only those that they create. */
const ADMIN_URL = process.env.TEST_DATABASE_URL;

export const ENGINES = ADMIN_URL ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A new, empty database. SQLite needs none made, and has no `url`. */
export async function createDatabase(engine) {
  if (engine === 'SQLite') return { url: undefined, drop: async () => {} };
  const name = `inkling_test_${randomBytes(6).toString('hex')}`;
  await query(ADMIN_URL, `create database ${name}`);
  return {
    url: Object.assign(new URL(ADMIN_URL), { pathname: name }).href,
    drop: async () => void (await query(ADMIN_URL, `drop database ${name} with (force)`)),
  };
}
