import Papa from 'papaparse';

const MOST_LINES_IN_A_CELL = 20;
const QUOTED_CELL = /(?:^|[,;\t|]) *"[^"]*("?)/g;
const CLOSING_QUOTE = /^[^"]*"(?= *(?:[,;\t|]|$))/;

const withoutEscapes = (line: string): string => line.replaceAll('""', '');

function leavesQuoteOpen(line: string): boolean {
  if (!line.includes('"')) return false;
  return [...withoutEscapes(line).matchAll(QUOTED_CELL)].at(-1)?.[1] === '';
}

/** The last line of the record that starts at `first`. A stray quote spoils only its own line. */
function endOfRecord(lines: readonly string[], first: number): number {
  if (!leavesQuoteOpen(lines[first] ?? '')) return first;
  for (let at = first + 1, opened = first; at < opened + MOST_LINES_IN_A_CELL; at++) {
    const line = withoutEscapes(lines[at] ?? '');
    if (!line.includes('"')) continue;
    const closing = CLOSING_QUOTE.exec(line)?.[0];
    if (!closing || at > first + 5 * MOST_LINES_IN_A_CELL) break;
    if (!leavesQuoteOpen(line.slice(closing.length))) return at;
    opened = at;
  }
  return first;
}

/** Joins the lines that a quoted cell spans. */
export function recordsOf(lines: readonly string[]): string[] {
  const records: string[] = [];
  for (let at = 0; at < lines.length;) {
    const next = endOfRecord(lines, at) + 1;
    records.push(lines.slice(at, next).join('\n'));
    at = next;
  }
  return records;
}

/** Cuts one record at a sign of one character, minding quotes. */
export function cutAt(sign: string, record: string): string[] {
  if (!record.includes('"')) return record.split(sign);
  // People type spaces around quoted cells, which the parser would take for part of the cell.
  const padded = RegExp(`(^|[${sign}]) *("[^"]*(?:""[^"]*)*"?)`, 'g');
  const bare = record.replace(padded, '$1$2').replace(/" +$/, '"');
  const { data, errors } = Papa.parse<string[]>(bare, { delimiter: sign, newline: '\n' });
  // Quotes that close within a cell, as in `"Boo!" he said`, are part of its text.
  return errors.length > 0 ? record.split(sign) : (data[0] ?? []);
}

/** Whether cutting left a cell that opens a quote and never closes it. */
export function hasUnclosedQuote(record: string, cells: readonly string[]): boolean {
  return leavesQuoteOpen(record) && cells.some((cell) => /^\s*"[^"]*$/.test(cell));
}
