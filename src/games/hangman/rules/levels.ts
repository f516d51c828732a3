import type { IndexEntry } from '../../../words/answers.ts';

export const LEVEL_IDS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVEL_IDS)[number];

interface LevelRule {
  readonly label: string;
  /** Short words are the hardest to guess, so it is the help that makes a level easy. */
  readonly help: 'clue' | 'category' | 'none';
  holds(entry: IndexEntry): boolean;
}

export const LEVELS: Record<Level, LevelRule> = {
  easy: { label: 'Easy', help: 'clue', holds: ({ word }) => word.length === 3 },
  medium: {
    label: 'Medium',
    help: 'category',
    holds: ({ word }) => word.length >= 4 && word.length <= 6,
  },
  hard: {
    label: 'Hard',
    help: 'none',
    holds: ({ word, difficulty }) => word.length >= 6 && difficulty >= 5,
  },
};

/** With fewer words than this, a theme would repeat itself too soon. */
const SMALLEST_THEME = 12;

/** A theme's words at a level, or none if there are too few. */
export function themePool(index: readonly IndexEntry[], level: Level, theme: string): IndexEntry[] {
  const pool = index.filter((entry) => entry.category === theme && LEVELS[level].holds(entry));
  return pool.length >= SMALLEST_THEME ? pool : [];
}
