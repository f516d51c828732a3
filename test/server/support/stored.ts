import { join } from 'node:path';
import Libsql from 'libsql';
import { query } from './postgres.ts';

/** Reads a table behind the server's back. */
export async function rowsOf(table, { databaseUrl, dataFolder }) {
  if (databaseUrl) return query(databaseUrl, `select * from ${table}`);
  const database = new Libsql(join(dataFolder, 'ranking.sqlite'));
  const rows = database.prepare(`select * from ${table}`).all();
  database.close();
  return rows;
}
