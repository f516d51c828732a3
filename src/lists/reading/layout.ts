import { LONE_HEADING, MARKER, TITLE } from './marks.ts';
import type { Delimiter, Row } from './rows.ts';

export interface Layout {
  /** With `none`, a clue column means `word - clue` lines; without one, lines stay whole. */
  readonly delimiter: Delimiter;
  /** Title and header rows. Blank rows are not counted. */
  readonly skipRows: number;
  /** Counted from 0. */
  readonly wordColumn: number;
  readonly clueColumn: number | null;
  /** Each cell is a word, as in one comma-separated line. */
  readonly everyCell: boolean;
}

export const MOST_COLUMNS = 50;
const MOST_HEADING_ROWS = 8;

const WORD_HEADING =
  /^((spelling|vocab\w*|key|target) ?)?(words?|terms?|phrases?|answers?|entry|text|wort|mot|palabra)( ?(or|\/) ?phrase)?$/i;
const CLUE_HEADING =
  /^(clues?|hints?|definitions?|meanings?|descriptions?|translations?|questions?|hinweis|indice|pista)( \(.*\))?$/i;

export const filled = (row?: Row): string[] => row?.cells.filter(Boolean) ?? [];
const columnOf = (row: Row | undefined, ...headings: RegExp[]): number =>
  row?.cells.findIndex(
    (cell) => cell.length < 40 && headings.some((heading) => heading.test(cell.replace(/:$/, ''))),
  ) ?? -1;
const wordColumnOf = (row?: Row): number => columnOf(row, WORD_HEADING, LONE_HEADING);
const isMarked = (row: Row): boolean => MARKER.test(row.source.trim());

/** Whether a row names both a word and a clue column. */
export const isFullHeader = (row?: Row): boolean =>
  wordColumnOf(row) >= 0 && columnOf(row, CLUE_HEADING) >= 0;

const namesClues = (row: Row): boolean => isHeader(row) && columnOf(row, CLUE_HEADING) >= 0;

export function isHeader(row: Row): boolean {
  if (isFullHeader(row)) return true;
  // "word, a unit of language" is an entry.
  if (filled(row).some((cell) => / .* /.test(cell))) return false;
  return (
    columnOf(row, LONE_HEADING) >= 0 || (filled(row).length > 1 && columnOf(row, CLUE_HEADING) > 0)
  );
}

function isTitle(row: Row, rest: readonly Row[]): boolean {
  const [text = '', ...others] = filled(row);
  const [next] = rest;
  if (!next || isMarked(row) || text.length > 200) return false;
  if (others.length > 0) return TITLE.test(text) && rest.some(isHeader);
  if (TITLE.test(text)) return true;
  const starts = new Set(rest.map((one) => one.source.trim().charAt(0).replace(/\w/, '1')));
  if (rest.length > 1 && rest.every(isMarked) && starts.size === 1) return true;
  if (!/^\p{Lu}/u.test(text)) return false;
  const isSetApart =
    next.number > row.number + 1 && rest.every((one, at) => one.number === next.number + at);
  const standsOut = text.includes(' ') || /^\p{Ll}/u.test(filled(next)[0] ?? '');
  const isAboveTable =
    rest.every((one) => filled(one).length > 1) && rest.flatMap(filled).length > 2;
  return (
    (isAboveTable && (row.cells.length === 1 || isSetApart)) ||
    (standsOut && ((isSetApart && rest.length > 1) || isHeader(next)))
  );
}

function guessSkipRows(rows: readonly Row[]): number {
  const top = rows.slice(0, MOST_HEADING_ROWS);
  for (const [at, row] of top.entries()) {
    // A single line of words may well hold "word".
    if (at === rows.length - 1) return isFullHeader(row) && filled(row).length === 2 ? at + 1 : at;
    if (isHeader(row)) return at + 1;
    const isAboveHeader = filled(row).length === 1 && top.slice(at).some(namesClues);
    if (!isAboveHeader && !isTitle(row, rows.slice(at + 1, at + 20))) return at;
  }
  return 0;
}

/** One line of words, or a grid of different single words. */
function isAllWords(body: readonly Row[]): boolean {
  const cells = body.flatMap(filled);
  const words = new Set(cells.filter((cell) => /^\p{L}\S*$/u.test(cell)));
  if (body.length === 1) return cells.length > 2 || words.size === 2;
  return filled(body[0]).length > 2 && words.size > cells.length * 0.85;
}

/** Guesses what `overrides` leaves open, each part in the light of those before it. */
export function guessLayout(
  rows: readonly Row[],
  delimiter: Delimiter,
  overrides: Partial<Layout>,
): Layout {
  const skipRows = overrides.skipRows ?? guessSkipRows(rows);
  const header = rows[skipRows - 1];
  const body = rows.slice(skipRows, skipRows + 500);
  const counts = Array.from(
    { length: MOST_COLUMNS },
    (_, column) =>
      body.filter((row) => /\p{L}/u.test(`${row.cells[column] ?? ''} `.replace(MARKER, ''))).length,
  );
  const [namedWord, namedClue] = [wordColumnOf(header), columnOf(header, CLUE_HEADING)];
  const firstOfWords = counts.findIndex(
    (count, column) => column !== namedClue && count * 2 > Math.max(...counts),
  );
  const isNamed = isFullHeader(header) || counts[namedWord];
  const wordColumn = overrides.wordColumn ?? (isNamed ? namedWord : Math.max(0, firstOfWords));
  const clueColumn = [
    namedClue,
    counts.findIndex((count, column) => count > 0 && column > wordColumn),
    body.some((row) => row.cells[wordColumn + 1]) ? wordColumn + 1 : -1,
    counts.findIndex(Boolean),
  ].find((column) => column >= 0 && column !== wordColumn);
  const isTable =
    (header && isHeader(header) && filled(header).length > 1) ||
    overrides.wordColumn !== undefined ||
    typeof overrides.clueColumn === 'number';
  return {
    delimiter,
    skipRows,
    wordColumn,
    clueColumn: overrides.clueColumn === undefined ? (clueColumn ?? null) : overrides.clueColumn,
    everyCell: overrides.everyCell ?? (!isTable && delimiter !== 'none' && isAllWords(body)),
  };
}
