import type { IndexEntry } from '../../../words/answers.ts';
import { type Review, reviewRound } from '../solver/review.ts';
import type { Brief } from './brief.ts';

/** Weighs a round against the words that its player could have expected. */
export function grade(brief: Brief, index: readonly IndexEntry[]): Review | undefined {
  const expected = index.filter(({ category }) => category === (brief.category ?? category));
  return reviewRound({ ...brief, words: expected.map(({ word }) => word) });
}
