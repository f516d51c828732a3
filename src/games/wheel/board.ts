import type { Scene } from '../../core/game.ts';
import type { Cell } from '../../core/letters.ts';
import { LESSON } from './rules/levels.ts';
import { hintsFor, isFound, type State } from './rules/rules.ts';
import type { Tally } from './rules/scoring.ts';

export type WheelScene = Scene<State, Tally>;

export const isLesson = ({ puzzle }: State): boolean => puzzle.level === LESSON;

export function titleOf(state: State): string {
  return isLesson(state) ? 'First spin' : `Level ${state.puzzle.level}`;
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
