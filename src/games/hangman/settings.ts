import type { Choice, Toggle } from '../../core/settings.ts';
import { THEMES } from '../../words/categories.ts';
import { type Level, LEVEL_IDS, MODES } from './rules/levels.ts';
import type { Picture } from './rules/rules.ts';

const LEVEL_HINTS: Record<Level, string> = {
  easy: '3 letters, with a clue from the start.',
  medium: '4 to 6 letters, with the category.',
  hard: '6 to 8 tricky letters, and no help.',
  devious: '7 or 8 letters. It picks no word, and dodges your guesses for as long as it can.',
};

export const LEVEL: Choice<Level> = {
  key: 'hangman.level',
  label: 'Level',
  fallback: 'medium',
  options: LEVEL_IDS.map((value) => ({
    value,
    label: MODES[value].label,
    hint: `${LEVEL_HINTS[value]} A round under way is finished first.`,
  })),
};

export const WORD_THEME: Choice = {
  key: 'hangman.theme',
  label: 'Words about',
  fallback: '',
  options: [
    { value: '', label: 'Anything' },
    ...Object.entries(THEMES).map(([value, label]) => ({ value, label })),
  ],
};

export const PICTURE: Choice<Picture> = {
  key: 'hangman.picture',
  label: 'Picture',
  fallback: 'gallows',
  options: [
    { value: 'gallows', label: 'Gallows' },
    { value: 'snowman', label: 'Snowman' },
  ],
};

export const SHOW_LOST_WORD: Toggle = {
  key: 'hangman.reveal',
  label: 'Show the word after a loss',
  fallback: true,
};
