import type { Review } from '../solver/review.ts';
import { isCostly } from '../solver/scores.ts';
import { messages } from './messages.ts';

const text = messages.keyGuess;

/** The guess that mattered most. Naming a better letter would spell out a word that is hidden. */
export function keySentence({ guesses, keyGuess }: Review, mayNameBest: boolean): string {
  const guess = guesses[keyGuess];
  if (!guess) return '';
  const { possible, withLetter, withBest } = guess;
  const own = {
    turn: keyGuess + 1,
    letter: guess.letter.toUpperCase(),
    count: withLetter,
    possible,
  };
  const best = { ...own, letter: guess.best.toUpperCase(), count: withBest };
  if (!isCostly(guess)) return guess.hit ? text.hit(own) : text.unlucky(own);
  if (!mayNameBest) return text.beaten(own);
  return withBest <= withLetter ? text.toldLess(own, best.letter) : text.worseOdds(own, best);
}
