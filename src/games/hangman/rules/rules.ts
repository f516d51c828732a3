import * as v from 'valibot';
import { isUncovered, lettersOf } from '../../../core/letters.ts';
import type { Move, Outcome, Rules } from '../../../core/round.ts';
import { LEVEL_IDS, LEVELS } from './levels.ts';

export const MOST_MISSES = 8;
export const MISSES_BEFORE_CLUE = 4;

/** Besides these two, a move is a letter from a to z. */
export const TAKE_CLUE: Move = '?';
export const GIVE_UP: Move = '#';

const puzzleSchema = v.object({
  text: v.pipe(
    v.string(),
    v.check((text) => lettersOf(text) !== ''),
  ),
  level: v.picklist(LEVEL_IDS),
  clue: v.optional(v.string(), ''),
  category: v.optional(v.string(), ''),
  /** The theme that the player asked for, whether or not it had enough words. */
  theme: v.optional(v.string(), ''),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;

export interface State {
  readonly puzzle: Puzzle;
  readonly text: string;
  /** Every letter tried, in order, and those of them that are in the text. */
  readonly tried: string;
  readonly hits: string;
  /** Wrong letters, and one more if the clue was bought. */
  readonly misses: number;
  /** How many letters had been tried when the clue came into view. */
  readonly clueFrom: number | undefined;
  readonly gaveUp: boolean;
}

export function missesLeft(state: State): number {
  return MOST_MISSES - state.misses;
}

/** The clue costs a miss, so it is never sold for the last one. */
export function canTakeClue(state: State): boolean {
  const isForSale = LEVELS[state.puzzle.level].help === 'category' && state.clueFrom === undefined;
  return isForSale && state.misses >= MISSES_BEFORE_CLUE && missesLeft(state) > 1;
}

export function showsCategory({ level, category, theme }: Puzzle): boolean {
  return category !== '' && (LEVELS[level].help === 'category' || category === theme);
}

function outcome(state: State): Outcome | undefined {
  if (state.gaveUp || missesLeft(state) <= 0) return 'lost';
  return isUncovered(state.text, state.tried) ? 'won' : undefined;
}

function guess(state: State, letter: string): State {
  if (!/^[a-z]$/.test(letter) || state.tried.includes(letter)) return state;
  const tried = state.tried + letter;
  return lettersOf(state.text).includes(letter)
    ? { ...state, tried, hits: state.hits + letter }
    : { ...state, tried, misses: state.misses + 1 };
}

export const rules: Rules<State> = {
  start(stored) {
    const puzzle = v.parse(puzzleSchema, stored);
    const clueFrom = LEVELS[puzzle.level].help === 'clue' ? 0 : undefined;
    return { puzzle, text: puzzle.text, tried: '', hits: '', misses: 0, clueFrom, gaveUp: false };
  },
  play(state, move) {
    if (outcome(state)) return state;
    if (move === GIVE_UP) return { ...state, gaveUp: true };
    if (move !== TAKE_CLUE) return guess(state, move);
    if (!canTakeClue(state)) return state;
    return { ...state, misses: state.misses + 1, clueFrom: state.tried.length };
  },
  outcome,
};
