import type { ListEntry } from '../core/list.ts';
import { guarded } from './reader/guards.ts';
import { LONE_HEADING, TITLE } from './reading/marks.ts';

const quoted = (cell: string): string => `"${guarded(cell).replaceAll('"', '""')}"`;

/** The mark at the start makes Excel read the file as UTF-8. */
export function listToCsv(entries: readonly ListEntry[]): string {
  const rows = entries.map(({ text, clue }) => `${quoted(text)},${quoted(clue)}\r\n`);
  return `\ufeffWord,Clue\r\n${rows.join('')}`;
}

const isPlain = ({ text, clue }: ListEntry, place: number): boolean =>
  !clue &&
  /^\p{L}(?:[\p{L}\p{M}'’-]| \p{L})*$/u.test(text) &&
  (place > 9 || !(LONE_HEADING.test(text) || TITLE.test(text)));

/** A word a line if that can be read only one way, else `word, clue` lines under a header. */
export function listToText(entries: readonly ListEntry[]): string {
  if (entries.every(isPlain)) return entries.map(({ text }) => text).join('\n');
  const written = (cell: string): string => (/[",;]/.test(cell) ? quoted(cell) : guarded(cell));
  const rows = entries.map(({ text, clue }) =>
    [text, clue].filter(Boolean).map(written).join(', '),
  );
  return ['Word, Clue', ...rows].join('\n');
}
