import type { IndexEntry } from '../../../words/answers.ts';
import type { PlayedRound } from '../../../words/solver/review.ts';
import { showsCategory, type State } from './rules.ts';

/** What the coach may grade: the guesses before any clue, against the words the player could expect. */
export function gradable(state: State, index: readonly IndexEntry[]): PlayedRound {
  const { puzzle, text, tried, clueFrom } = state;
  const isExpected = ({ word, category }: IndexEntry): boolean =>
    word.length === text.length && (!showsCategory(puzzle) || category === puzzle.category);
  const words = index.filter(isExpected).map(({ word }) => word);
  return { words, answer: text, guesses: tried, graded: clueFrom ?? tried.length };
}
