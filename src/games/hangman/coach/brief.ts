import { MOST_MISSES, showsCategory, type State } from '../rules/rules.ts';

/** What the coach may grade: the guesses before any clue, and the category if the player saw it. */
export interface Brief {
  readonly answer: string;
  readonly guesses: string;
  readonly graded: number;
  readonly mostMisses: number;
  readonly category: string | undefined;
}

export function briefFor({ puzzle, text, tried, clueFrom }: State): Brief {
  const category = showsCategory(puzzle) ? puzzle.category : undefined;
  const graded = clueFrom ?? tried.length;
  return { answer: text, guesses: tried, graded, mostMisses: MOST_MISSES, category };
}
