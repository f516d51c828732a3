import { hashText } from '../../core/random.ts';
import { formatTsv, parseTsv } from '../../core/tsv.ts';
import { ANSWER_COLUMNS } from '../../words/answer-table.ts';
import { isCategory } from '../../words/categories.ts';
import { difficultyMeasure } from './difficulty.ts';
import { type CategorizedWord, familiarityMeasure } from './familiarity.ts';
import { isPlayable } from './sources.ts';

/** Short words are far harder to guess, so they are graded apart from words this long or more. */
const LONG_WORD = 6;

interface Entry extends CategorizedWord {
  readonly clue: string;
}

/** Grades words from 0 to 99 by `measure`, in groups of equal size. */
export function percentiles<Item extends { readonly word: string }>(
  items: readonly Item[],
  measure: (item: Item) => number,
): Map<string, number> {
  const ranked = items
    .map((item) => ({ word: item.word, score: measure(item) }))
    // Ties go by hash, so that the start of the alphabet is not always graded lower.
    .sort((a, b) => a.score - b.score || hashText(a.word) - hashText(b.word));
  return new Map(ranked.map(({ word }, place) => [word, Math.floor((100 * place) / items.length)]));
}

function sortedEntries(table: string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { word, category, clue } of parseTsv(table, ANSWER_COLUMNS)) {
    if (!isPlayable(word)) throw new Error(`"${word}" must be 3 to 8 letters from a to z.`);
    if (entries.has(word)) throw new Error(`"${word}" is listed twice.`);
    if (!isCategory(category)) throw new Error(`"${word}" has an unknown category: ${category}.`);
    if (!clue) throw new Error(`"${word}" has no clue.`);
    entries.set(word, { word, category, clue });
  }
  return [...entries.values()].sort((a, b) => (a.word < b.word ? -1 : 1));
}

/** Sorts the text of `answers.tsv` and works out both grades afresh. */
export function gradeTable(table: string): string {
  const entries = sortedEntries(table);
  const familiarity = percentiles(entries, familiarityMeasure(entries));
  const meanMisses = difficultyMeasure();
  const bands = [
    entries.filter(({ word }) => word.length < LONG_WORD),
    entries.filter(({ word }) => word.length >= LONG_WORD),
  ];
  const difficulty = new Map(
    bands.flatMap((band) => [...percentiles(band, ({ word }) => meanMisses(word))]),
  );
  const rows = entries.map((entry) => ({
    ...entry,
    familiarity: familiarity.get(entry.word) ?? '',
    difficulty: difficulty.get(entry.word) ?? '',
  }));
  return formatTsv(rows, ANSWER_COLUMNS);
}
