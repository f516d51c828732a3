import { formatTsv, parseTsv } from '../../core/tsv.ts';
import { PHRASE_COLUMNS } from '../../games/daily/rules/phrase-table.ts';

/** Gives the table back with a par in each row that has none, or with `all` in every row. */
export function withPars(table: string, parPath: (phrase: string) => string, all = false): string {
  const rows = parseTsv(table, PHRASE_COLUMNS).map((row) =>
    row.par && !all ? row : { ...row, par: parPath(row.phrase) },
  );
  return formatTsv(rows, PHRASE_COLUMNS);
}
