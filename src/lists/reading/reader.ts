import type { ListEntry } from '../../core/list.ts';
import { LONGEST_NAME, MOST_BYTES } from '../entry.ts';
import { messages } from '../messages.ts';
import { candidatesOf, clipped, entriesOf, noteOn, type Problem } from './entries.ts';
import {
  filled,
  guessLayout,
  isFullHeader,
  isHeader,
  type Layout,
  MOST_COLUMNS,
} from './layout.ts';
import { type Delimiter, guessDelimiter, type Row, rowsOf, splitAtDash } from './rows.ts';

export type { Layout } from './layout.ts';

export interface Reading {
  readonly layout: Layout;
  /** A label for each column: its heading or its first value. */
  readonly columns: string[];
  readonly title: string;
  /** The rows taken for a title or header. */
  readonly skipped: string[];
  readonly entries: ListEntry[];
  readonly problems: Problem[];
  readonly notes: string[];
}

const DELIMITERS = ['\t', ';', ','] as const;
/** What UTF-8 looks like after it was opened as Windows-1252 and saved again. */
const MISREAD_ACCENT = /Ã[¡-¿]|â€/;

/** The delimiter that Excel's `sep=;` line or a header row settles. */
function declaredDelimiter([first = '']: readonly string[]): Delimiter | undefined {
  const line = first.slice(0, 500);
  return DELIMITERS.find(
    (sign) =>
      line.replace(/^"/, '').toLowerCase().startsWith(`sep=${sign}`) ||
      isFullHeader(rowsOf([line], sign)[0]),
  );
}

/** Tells the rows that run on past the clue, where the clue is the table's last column. */
function overflowTest(
  table: readonly Row[],
  { delimiter, wordColumn, clueColumn, everyCell }: Layout,
): (row: Row) => boolean {
  const isLast =
    !everyCell &&
    delimiter !== '\t' &&
    clueColumn !== null &&
    clueColumn > wordColumn &&
    table.some((row) => row.cells.length === clueColumn + 1);
  return (row) => isLast && row.cells.findLastIndex(Boolean) > clueColumn;
}

/** Reads a typed, pasted or imported list. Throws only if it is over a limit. */
export function readList(text: string, overrides: Partial<Layout> = {}): Reading {
  if (text.length > MOST_BYTES) throw new Error(messages.tooLarge);
  // NUL stands for "no delimiter" in the parser; as U+FFFD it is still reported.
  const lines = text
    .replace(/^\ufeff+/, '')
    .replaceAll('\0', '\ufffd')
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const declared = declaredDelimiter(lines);
  if (/^"?sep=[\t;,]["\s,;]*$/i.test(lines[0] ?? '')) lines[0] = '';
  const guess = guessDelimiter(lines);
  const delimiter = overrides.delimiter ?? declared ?? guess.delimiter;
  const whole = rowsOf(lines, delimiter);
  const isDashed = delimiter === 'none' && (guess.isDashed || overrides.clueColumn === 1);
  const rows = isDashed ? whole.map(splitAtDash) : whole;
  const layout = guessLayout(rows, delimiter, overrides);
  const { skipRows, wordColumn, clueColumn, everyCell } = layout;
  const staysWhole = clueColumn === null && wordColumn === 0 && !everyCell;
  const body = (staysWhole ? whole : rows).slice(skipRows);
  const top = rows.slice(0, skipRows);
  const header = top.slice(-1).filter(isHeader);

  const table = [...header, ...rows.slice(skipRows)];
  const width = table.reduce(
    (most, row) => Math.max(most, row.cells.findLastIndex(Boolean) + 1),
    0,
  );
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, column) =>
    clipped(table.find((row) => row.cells[column])?.cells[column] ?? '', 30),
  );

  const overflows = overflowTest(filled(header[0]).length > 1 ? header : body, layout);
  const { entries, problems, notes } = entriesOf(candidatesOf(body, layout, overflows));
  const note = (what: string, test: (row: Row) => unknown): void => {
    notes.push(...noteOn(body.filter(test), what));
  };
  if (!everyCell) {
    columns.forEach((label, column) => {
      if (column === wordColumn || column === clueColumn) return;
      const isLeftOut = body.some(
        (row) => row.cells[column] && !(overflows(row) && column > (clueColumn ?? 0)),
      );
      if (isLeftOut) notes.push(`Column ${column + 1} (“${label}”) is not used.`);
    });
    if (width > MOST_COLUMNS) notes.push(`Columns after the first ${MOST_COLUMNS} are not used.`);
  }
  note('Extra cells are read as part of the clue', overflows);
  note('Lines within quotes are read as one cell', (row) => row.source.includes('\n'));
  note('Some accents look garbled', (row) => MISREAD_ACCENT.test(row.source));
  if (delimiter === 'none' && !isDashed) {
    note('A comma, semicolon or dash is read as part of the phrase', (row) =>
      /[,;]| [-–—] /.test(row.source),
    );
  }

  const title = filled(top.find((row) => !header.includes(row))).join(', ');
  return {
    layout,
    columns,
    title: clipped(title.replace(/^#+ |:$/g, ''), LONGEST_NAME),
    skipped: whole.slice(0, skipRows).map((row) => clipped(filled(row).join(', '))),
    entries,
    problems,
    notes,
  };
}
