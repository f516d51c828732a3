import { pick, type Random } from '../../../core/random.ts';
import type { Move } from '../../../core/round.ts';
import { worstFamily } from '../solver/devious.ts';
import { fitsBoard, type State } from './rules.ts';

/** Answers a guess with the worst family among `words`, and writes that verdict into the move. */
export function deviousMove(
  state: State,
  letter: string,
  words: readonly string[],
  random: Random,
): Move {
  if (state.tried.includes(letter)) return letter;
  const possible = words.filter((word) => fitsBoard(state, word));
  // If the dictionary has changed under a saved round, its last word is all that is left.
  const family = worstFamily(possible.length > 0 ? possible : [state.text], letter);
  return [
    letter,
    family.includes(state.text) ? state.text : pick(family, random),
    family.length,
  ].join('=');
}

export interface Dodge {
  readonly letter: string;
  /** One of the words that were kept, and how many those were. */
  readonly word: string;
  readonly kept: number;
}

export function dodgesIn(moves: readonly Move[]): Dodge[] {
  return moves.flatMap((move) => {
    const [letter, word, kept] = move.split('=');
    return letter && word ? [{ letter, word, kept: Number(kept) }] : [];
  });
}
