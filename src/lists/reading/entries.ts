import type { ListEntry } from '../../core/list.ts';
import { checkEntry, MOST_ENTRIES, tidy } from '../entry.ts';
import { messages } from '../messages.ts';
import { filled, type Layout } from './layout.ts';
import { MARKER, unguarded } from './marks.ts';
import { MOST_ROWS, type Row } from './rows.ts';

export interface Problem {
  readonly row: number;
  readonly text: string;
  readonly reason: string;
}

interface Candidate extends ListEntry {
  readonly row: Row;
}

export const clipped = (text: string, longest = 80): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Cs}$/u, '')}…` : text;

/** A note that names the first few rows that it is about, or no note if there are none. */
export function noteOn(rows: readonly Row[], what: string): string[] {
  const numbers = [...new Set(rows.map((row) => row.number))];
  const more = numbers.length > 5 ? ' and more' : '';
  const named = `row${numbers.length > 1 ? 's' : ''} ${numbers.slice(0, 5).join(', ')}${more}`;
  return numbers.length > 0 ? [`${what} (${named}).`] : [];
}

/** `overflows` tells of a row whose clue was split by commas or semicolons of its own. */
export function candidatesOf(
  body: readonly Row[],
  layout: Layout,
  overflows: (row: Row) => boolean,
): Candidate[] {
  const { everyCell, wordColumn, clueColumn, delimiter } = layout;
  return body.flatMap((row) => {
    if (everyCell) {
      const cells = filled(row);
      if (cells.length > MOST_ROWS) throw new Error(messages.tooMany);
      return cells.map((text) => ({ row, text, clue: '' }));
    }
    const end = overflows(row) ? row.cells.findLastIndex(Boolean) : clueColumn;
    const parts = row.rawCells.slice(clueColumn ?? 0, (end ?? -1) + 1);
    return { row, text: row.cells[wordColumn] ?? '', clue: tidy(parts.join(delimiter)) };
  });
}

/** Numbering is on most rows; on a few it is part of the text, as in "1. FC Köln". */
function markerOf(candidates: readonly Candidate[]): RegExp | undefined {
  const marked = candidates.filter(({ text }) => MARKER.test(text));
  if (marked.length * 3 > candidates.length * 2) return MARKER;
  const isCounted = candidates.every(({ text }, at) => text.startsWith(`${at + 1} `));
  return isCounted && candidates.length > 1 ? /^\d+ / : undefined;
}

export function entriesOf(candidates: readonly Candidate[]): {
  entries: ListEntry[];
  problems: Problem[];
  notes: string[];
} {
  if (candidates.length > MOST_ROWS) throw new Error(messages.tooMany);
  const marker = markerOf(candidates);
  const entries: ListEntry[] = [];
  const problems: Problem[] = [];
  const firstRows = new Map<string, number>();
  const repeats: Row[] = [];
  for (const { row, text, clue } of candidates) {
    const refuse = (reason: string): void => {
      problems.push({ row: row.number, text: clipped(text || filled(row).join(', ')), reason });
    };
    const checked = checkEntry(
      unguarded(marker ? text.replace(marker, '') : text),
      unguarded(clue),
    );
    if (row.isUnclosed) {
      refuse('The row opens a quote (") and does not close it.');
      continue;
    }
    if ('flaw' in checked) {
      refuse(messages.flaw(checked.flaw));
      continue;
    }
    const word = checked.entry.text.toLowerCase();
    const key = `${word}\t${checked.entry.clue.toLowerCase()}`;
    const earlier = firstRows.get(key);
    if (earlier) {
      refuse(`It is already in row ${earlier}.`);
      continue;
    }
    if (firstRows.has(word)) repeats.push(row);
    firstRows.set(key, row.number).set(word, row.number);
    entries.push(checked.entry);
  }
  if (entries.length > MOST_ENTRIES) throw new Error(messages.tooMany);
  const notes = noteOn(repeats, 'A word comes again with another clue, and both are kept');
  if (
    entries.filter(({ text, clue }) => clue && text.length > clue.length).length * 3 >
    entries.length * 2
  ) {
    notes.push('Most clues are shorter than their words. Are the columns the right way round?');
  }
  if (marker) notes.push('Numbering and bullets are left out.');
  return { entries, problems, notes };
}
