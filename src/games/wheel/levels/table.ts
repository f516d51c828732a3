import { formatTsv, parseTsv } from '../../../core/tsv.ts';
import { messages } from '../../../words/messages.ts';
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

/** A part of the pack has a line for each level: its rack, then its words. */
export function encodeLevels(levels: readonly WheelLevel[]): string {
  return levels.map(({ rack, words }) => `${rack} ${words.join(' ')}\n`).join('');
}

export function decodeLevels(text: string): WheelLevel[] {
  if (!/^([a-z]+( [a-z]+)+\n)+$/.test(text)) throw new Error(messages.damaged.levels);
  return text
    .trimEnd()
    .split('\n')
    .map((line) => {
      const [rack = '', ...words] = line.split(' ');
      return { rack, words };
    });
}
