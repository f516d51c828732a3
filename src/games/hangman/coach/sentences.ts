import { counted, formatNumber } from '../../../core/wording.ts';
import type { GuessReview, Review } from '../solver/review.ts';
import { isCostly } from '../solver/scores.ts';

export function chanceOf(count: number, possible: number): string {
  const percent = Math.round((100 * count) / possible);
  return `${count === 0 || count === possible ? percent : Math.min(99, Math.max(1, percent))}%`;
}

function amongPossible(count: number, { possible }: GuessReview): string {
  if (possible === 1) return `was ${count === 1 ? '' : 'not '}in the only word still possible`;
  if (possible === 2 && count === 2) return 'was in both words still possible';
  const share = count === possible ? 'all' : count === 0 ? 'none' : formatNumber(count);
  return `was in ${share} of the ${counted(possible, 'word')} still possible`;
}

/** The guess that mattered most. Naming a better letter would spell out a word that is hidden. */
export function keySentence({ guesses, keyGuess }: Review, mayNameBest: boolean): string {
  const guess = guesses[keyGuess];
  if (!guess) return '';
  const [opening, letter] = [`On guess ${keyGuess + 1},`, guess.letter.toUpperCase()];
  const own = `${opening} ${letter} ${amongPossible(guess.withLetter, guess)}`;
  if (!isCostly(guess)) return `${own}, ${guess.hit ? 'and it hit' : 'and it happened to miss'}.`;
  if (!mayNameBest) return `${own}. Another letter had better odds.`;
  const best = guess.best.toUpperCase();
  if (guess.withBest <= guess.withLetter) return `${own}, but ${best} would have told you more.`;
  const yours =
    guess.possible === 1
      ? 'was not'
      : `was in ${guess.withLetter > 0 ? formatNumber(guess.withLetter) : 'none'}`;
  return `${opening} ${best} ${amongPossible(guess.withBest, guess)}. ${letter} ${yours}.`;
}
