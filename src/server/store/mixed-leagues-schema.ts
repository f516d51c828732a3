import { type CreateTableBuilder, type Kysely, type Migration, sql } from 'kysely';

type Columns = Record<string, 'text' | 'integer'>;

/**
 * Takes the language out of the keys of league results and weeks, so that a game counts once a day
 * in any language. All rows so far are English, so none can clash. Once released, it never changes.
 */
export const mixedLeaguesMigration = (isSqlite: boolean): Migration => ({
  async up(db: Kysely<unknown>) {
    /** SQLite cannot change a key, so the table is made anew. */
    async function rekey(table: string, key: Columns, rest: Columns, date: string): Promise<void> {
      const all = { ...key, ...rest };
      await db.schema.alterTable(table).renameTo('earlier').execute();
      let builder: CreateTableBuilder<string, string> = db.schema.createTable(table);
      for (const [name, type] of Object.entries(all)) {
        builder = builder.addColumn(name, type, (column) => column.notNull());
      }
      await builder
        .addPrimaryKeyConstraint(`${table}_key`, Object.keys(key))
        .modifyEnd(isSqlite ? sql`without rowid` : sql``)
        .execute();
      const columns = sql.join(Object.keys(all).map((name) => sql.ref(name)));
      await sql`insert into ${sql.table(table)} (${columns})
        select ${columns} from earlier`.execute(db);
      await db.schema.dropTable('earlier').execute();
      await db.schema.createIndex(`${table}_by_${date}`).on(table).column(date).execute();
    }

    await rekey(
      'league_results',
      { player: 'text', day: 'text', game: 'text' },
      { language: 'text', won: 'integer', figure: 'integer', points: 'integer' },
      'day',
    );
    await rekey('league_weeks', { player: 'text', week: 'text' }, { points: 'integer' }, 'week');
  },
});
