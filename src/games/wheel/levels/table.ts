import { formatTsv, parseTsv } from '../../../core/tsv.ts';
import type { WheelLevel } from './maker.ts';

const COLUMNS = ['level', 'rack', 'words'] as const;

/** Reads `levels.tsv`. Level 1 comes first. */
export function parseLevelTable(text: string): WheelLevel[] {
  return parseTsv(text, COLUMNS).map(({ level, rack, words }, index) => {
    if (level !== String(index + 1)) {
      throw new Error(`Level ${index + 1} should come next, not "${level}".`);
    }
    if (!/^[a-z]+$/.test(rack) || !/^[a-z]+( [a-z]+)*$/.test(words)) {
      throw new Error(`Level ${level} needs a rack and words of the letters a to z.`);
    }
    return { rack, words: words.split(' ') };
  });
}

export function formatLevelTable(levels: readonly WheelLevel[]): string {
  const rows = levels.map(({ rack, words }, index) => ({
    level: index + 1,
    rack,
    words: words.join(' '),
  }));
  return formatTsv(rows, COLUMNS);
}
