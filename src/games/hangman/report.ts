import type { Report } from '../../core/intent.ts';
import { uncover } from '../../core/letters.ts';
import type { Move } from '../../core/round.ts';
import { spokenChanges, spokenGuess, spokenRepeat } from '../../core/wording.ts';
import { cellsOf, type HangmanScene, isWordKnown, missesLeftText } from './board.ts';
import { canTakeClue, type State, TAKE_CLUE } from './rules/rules.ts';

export function report(before: State, move: Move, scene: HangmanScene): Report {
  const { state, round } = scene;
  const letter = move.charAt(0);
  if (state === before) {
    return { text: move === TAKE_CLUE ? 'No clue just now.' : spokenRepeat(letter) };
  }
  if (round.end?.outcome === 'won') {
    return { cue: 'win', text: `You won! The answer is ${state.text}.` };
  }
  if (round.end) {
    const cause = state.gaveUp ? 'You gave up.' : `${spokenGuess(letter, state.text)} You lost.`;
    return { cue: 'loss', text: isWordKnown(scene) ? `${cause} It was ${state.text}.` : cause };
  }

  const left = `${missesLeftText(state)}.`;
  if (move === TAKE_CLUE) return { cue: 'miss', text: `Clue: ${state.puzzle.clue}. ${left}` };
  const verdict = spokenGuess(letter, state.text);
  if (!state.hits.includes(letter)) {
    const offer = canTakeClue(state) && !canTakeClue(before) ? ' A clue is on offer.' : '';
    return { cue: 'miss', text: `${verdict} ${left}${offer}` };
  }
  const changes = spokenChanges(uncover(before.text, before.tried), cellsOf(scene));
  return { cue: 'hit', text: `${verdict} ${changes} ${left}` };
}
