import { parseTsv } from '../../../core/tsv.ts';

/** The columns of `phrases.tsv`. `use` is a puzzle number or `practice`. */
export const PHRASE_COLUMNS = ['phrase', 'category', 'meaning', 'use', 'par'] as const;

export interface Phrase {
  readonly text: string;
  readonly category: string;
  readonly meaning: string;
  /** The reference solver's guesses in order: a letter, or `!` for a wrong solve. Par is its length. */
  readonly par: string;
}

export interface PhraseTable {
  /** Puzzle 1 comes first. */
  readonly schedule: Phrase[];
  readonly practice: Phrase[];
}

/** Reads `phrases.tsv`. Puzzle numbers must count up from 1, so a lost row cannot shift the days. */
export function parsePhraseTable(text: string): PhraseTable {
  const table: PhraseTable = { schedule: [], practice: [] };
  for (const { phrase, category, meaning, use, par } of parseTsv(text, PHRASE_COLUMNS)) {
    if (!phrase || !category || !meaning) {
      throw new Error(`The row "${phrase}" (${use}) needs a phrase, a category and a meaning.`);
    }
    if (!/^[\p{Ll}!]{2,}$/u.test(par)) {
      throw new Error(`"${phrase}" has no valid par. Leave it empty and run: npm run phrases`);
    }
    const next = String(table.schedule.length + 1);
    if (use !== 'practice' && use !== next) {
      throw new Error(`The use of "${phrase}" must be ${next} or practice, not "${use}".`);
    }
    table[use === next ? 'schedule' : 'practice'].push({ text: phrase, category, meaning, par });
  }
  return table;
}
