import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import type { Move } from '../../core/round.ts';
import { counted, spokenChanges, spokenGuess, spokenRepeat } from '../../core/wording.ts';
import { againstPar, cellsOf, type DailyScene } from './board.ts';
import { isFull } from './rules/draft.ts';
import { blanksOf, isNearlyUncovered, SIGNS, type State, untried } from './rules/rules.ts';

export const guessCount = (state: State): string =>
  counted(state.guesses.length, 'guess', 'guesses');

function refusal(state: State, move: Move): string {
  if (/^[a-z]$/.test(move)) return spokenRepeat(move);
  if (!move.startsWith(SIGNS.check)) return '';
  const blanks = blanksOf(state).length;
  if (move === SIGNS.check && !(state.draft && isFull(state.draft)))
    return 'Fill every blank first.';
  if (move !== SIGNS.check && untried(move, state.guesses).length !== blanks) {
    return `That does not fit the ${counted(blanks, 'blank')}. It cost nothing.`;
  }
  return 'You have checked that already.';
}

function ending(state: State): Report {
  const { text } = state.puzzle;
  if (state.ending === 'solved') {
    return { cue: 'win', text: `Solved in ${guessCount(state)}, ${againstPar(state)}: ${text}.` };
  }
  const cause =
    state.ending === 'gave up' ? 'You gave up' : 'You uncovered the last letter and lost';
  return { cue: 'loss', text: `${cause}. It was: ${text}.` };
}

function drafting(before: State, move: Move, state: State): Report {
  const { draft } = state;
  if (!draft) return { text: 'Back to guessing.' };
  const blanks = draft.letters.length;
  if (move.startsWith(SIGNS.check)) {
    return { cue: 'miss', text: `Not quite. That counts as a guess: ${guessCount(state)} so far.` };
  }
  if (!before.draft)
    return { text: `Solving. Type the phrase, or its ${counted(blanks, 'blank')}.` };
  const place =
    draft.cursor < blanks ? `Blank ${draft.cursor + 1} of ${blanks}.` : 'Ready to check.';
  return { text: `${spokenChanges(cellsOf(before), cellsOf(state))} ${place}`.trim() };
}

export function report(before: State, move: Move, { state }: DailyScene): Report {
  if (state === before) return { text: refusal(state, move) };
  if (state.ending) return ending(state);
  if (state.draft ?? before.draft) return drafting(before, move, state);

  const { text } = state.puzzle;
  const verdict = spokenGuess(move, text);
  const count = `${guessCount(state)}.`;
  if (!lettersOf(text).includes(move)) return { cue: 'miss', text: `${verdict} ${count}` };
  const changes = spokenChanges(cellsOf(before), cellsOf(state));
  const warning = isNearlyUncovered(state) ? ' Solve now: uncovering the last letter loses.' : '';
  return { cue: 'hit', text: `${verdict} ${changes} ${count}${warning}` };
}
