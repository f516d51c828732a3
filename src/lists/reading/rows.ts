import Papa from 'papaparse';
import { MOST_ENTRIES, tidy } from '../entry.ts';
import { messages } from '../messages.ts';
import { MARKER } from './marks.ts';

export type Delimiter = ',' | ';' | '\t' | 'none';

export interface Row {
  /** As a spreadsheet counts: blank rows too, and a cell of several lines once. */
  readonly number: number;
  readonly source: string;
  /** As they were written; `cells` are tidied. */
  readonly rawCells: readonly string[];
  readonly cells: readonly string[];
  readonly isUnclosed: boolean;
}

/** Leaves room for titles and for rows that turn out to be unusable. */
export const MOST_ROWS = MOST_ENTRIES + 1000;
const MOST_LINES_IN_A_CELL = 20;

/** The fence around a block copied from a chat counts as blank. */
const FILLED = /^(?!```\w*$)[^]*?[^\s,;"]/;
/** What parts the halves of `word - clue` and `word: clue`. */
const DASH = /\s[-–—=]\s|:\s|—/;

/** The sign that most likely ends a line's first cell, or `-` for a dash or colon. */
function signOf(line: string): string | undefined {
  const bare = line
    .slice(0, 1000)
    .trim()
    .replace(MARKER, '')
    .replace(/"[^"]*"|\d,\d{3}\b/g, 'x');
  if (/[^,;\s] *\t/.test(bare)) return '\t';
  // In prose a space follows the sign; a spreadsheet writes none.
  const tight = /[,;](?!\s)/.exec(bare)?.[0];
  if (tight) return tight;
  return DASH.test(bare.replace(/[,;].*/, '')) ? '-' : /[,;]/.exec(bare)?.[0];
}

/** Whether a few lines are like `badger, digs tunnels`, among others that are mostly lone words. */
function hasOccasionalClues(lines: readonly string[]): boolean {
  const bare = lines.map((line) => line.slice(0, 1000).trim().replace(MARKER, ''));
  const plain = bare.filter((line) => !/[,;]/.test(line));
  const loneWords = plain.filter((line) => !line.includes(' '));
  return (
    loneWords.length * 2 > plain.length && bare.some((line) => /^[^\s,;]+[,;] [^\s,;]+ /.test(line))
  );
}

/** Lets the first lines vote. `isDashed` means that most of them are `word - clue`. */
export function guessDelimiter(lines: readonly string[]): {
  delimiter: Delimiter;
  isDashed: boolean;
} {
  const sample = lines.filter((line) => FILLED.test(line)).slice(0, 500);
  const signs = sample.map(signOf);
  const votes = (sign: string): number => signs.filter((other) => other === sign).length;
  const [best = ','] = (['\t', ';', ','] as const).toSorted((a, b) => votes(b) - votes(a));
  const isDashed = votes('-') > Math.max(1, votes(best)) && votes('-') * 2 >= signs.length;
  // A few commas or semicolons in prose belong to their phrases.
  const isProse =
    best !== '\t' &&
    votes(best) * 2 < signs.length &&
    !hasOccasionalClues(sample) &&
    !sample.some((line, at) => signs[at] === best && /[,;](?![\s\d])/.test(line));
  return { delimiter: isDashed || isProse || votes(best) === 0 ? 'none' : best, isDashed };
}

function parse(source: string, sign: string): { cells: string[]; fault?: string } {
  // People type spaces around quoted cells, which the parser would take for part of the cell.
  const padded = RegExp(`(^|${sign})[^\\S${sign}]*("[^"]*(?:""[^"]*)*"?)(?:[^\\S${sign}]+$)?`, 'g');
  const { data, errors } = Papa.parse<string[]>(source.replace(padded, '$1$2'), {
    delimiter: sign,
    newline: '\n',
  });
  return { cells: data[0] ?? [], fault: errors[0]?.code };
}

/** Gives the rows that are not blank. Each is parsed alone, so a stray quote spoils only one. */
export function rowsOf(lines: readonly string[], delimiter: Delimiter): Row[] {
  const sign = delimiter === 'none' ? '\0' : delimiter;
  const rows: Row[] = [];
  for (let at = 0, number = 1; at < lines.length; at++, number++) {
    let source = lines[at] ?? '';
    if (!FILLED.test(source)) continue;
    let { cells, fault } = parse(source, sign);
    for (let more = 1; fault === 'MissingQuotes' && more < MOST_LINES_IN_A_CELL; more++) {
      if (!lines[at + more]?.includes('"')) continue;
      const joined = lines.slice(at, at + more + 1).join('\n');
      const whole = parse(joined, sign);
      if (whole.fault === 'InvalidQuotes') break;
      if (whole.fault) continue;
      ({ cells, fault } = whole);
      source = joined;
      at += more;
    }
    // Quotes that close within a cell, as in `"Boo!" he said`, are part of its text.
    const rawCells = fault ? source.split(sign) : cells;
    const isUnclosed = !!fault && rawCells.some((cell) => /^\s*"[^"]*$/.test(cell));
    const row = {
      number,
      source,
      rawCells,
      cells: rawCells.map((cell) => cell && tidy(cell)),
      isUnclosed,
    };
    if (row.cells.some(Boolean) && rows.push(row) > MOST_ROWS) throw new Error(messages.tooMany);
  }
  return rows;
}

/** Splits a row of one cell at its first dash or colon, other than that of a bullet. */
export function splitAtDash(row: Row): Row {
  const line = row.cells[0] ?? '';
  const start = MARKER.exec(line)?.[0].length ?? 0;
  const dash = DASH.exec(line.slice(start));
  if (!dash) return row;
  const end = start + dash.index;
  const cells = [line.slice(0, end).trim(), line.slice(end + dash[0].length).trim()];
  return { ...row, cells, rawCells: cells };
}
