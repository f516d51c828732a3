import type { Cell } from '../../core/letters.ts';
import type { Board } from '../../core/view.ts';
import { messages } from './messages.ts';
import { LESSON } from './rules/levels.ts';
import { hintsFor, isFound, type State } from './rules/rules.ts';
import type { Tally } from './rules/scoring.ts';

/** The clue of each hidden word, if it could be loaded. */
export type Clues = Readonly<Partial<Record<string, string>>>;
export type WheelBoard = Board<State, Tally, Clues>;

export const isLesson = ({ puzzle }: State): boolean => puzzle.level === LESSON;

export function titleOf(state: State): string {
  return isLesson(state) ? messages.lesson : messages.level(state.puzzle.level);
}

/** A row's tiles. A hinted letter is `typed`: known, but not yet found. */
export function cellsOf(state: State, word: string): Cell[] {
  const hinted = hintsFor(state, word, 'letter');
  return [...word].map((text, place) => {
    if (isFound(state, word)) return { text, state: 'shown' };
    if (state.gaveUp) return { text, state: 'missed' };
    // The lesson's letters are all known, so there a hint turns its tile over.
    if (isLesson(state)) return { text, state: place < hinted ? 'shown' : 'typed' };
    return place < hinted ? { text, state: 'typed' } : { text: '', state: 'hidden' };
  });
}
