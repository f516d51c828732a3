import type { Scene } from '../../core/game.ts';
import { type Cell, lettersOf, uncover } from '../../core/letters.ts';
import { type GuessMark, letterMark } from '../../ui/guess-marks.ts';
import { type State, WRONG_SOLVE } from './rules/rules.ts';
import { numberOf } from './rules/schedule.ts';
import type { Tally } from './rules/scoring.ts';

export type DailyScene = Scene<State, Tally>;

export function cellsOf({ puzzle, guesses, draft, ending }: State): Cell[] {
  if (ending) return uncover(puzzle.text, guesses, ending === 'solved' ? 'shown' : 'missed');
  const typed = [...(draft?.letters ?? [])];
  return uncover(puzzle.text, guesses).map((cell) => {
    const text = cell.state === 'hidden' && typed.shift();
    return text ? { text, state: 'typed' } : cell;
  });
}

export function marksOf({ puzzle, guesses }: Pick<State, 'puzzle' | 'guesses'>): GuessMark[] {
  return [...guesses].map((guess) =>
    guess === WRONG_SOLVE
      ? { text: '?', isHit: false, name: 'wrong solve' }
      : letterMark(guess, lettersOf(puzzle.text).includes(guess)),
  );
}

export function titleOf({ puzzle: { date } }: State): string {
  return date === undefined ? 'Practice' : `No. ${numberOf(date)}`;
}

export function againstPar({ puzzle, guesses }: State): string {
  const over = guesses.length - puzzle.par.length;
  return over === 0 ? 'on par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}
