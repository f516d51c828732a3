import type { Report } from '../../core/intent.ts';
import { lettersOf, uncover } from '../../core/letters.ts';
import type { Move } from '../../core/round.ts';
import { counted, spokenChanges } from '../../core/wording.ts';
import { cellsOf, type HangmanScene, isWordKnown, missesLeftText } from './board.ts';
import { canTakeClue, type State, TAKE_CLUE } from './rules/rules.ts';

export function report(before: State, move: Move, scene: HangmanScene): Report {
  const { state, round } = scene;
  const letter = move.charAt(0);
  const capital = letter.toUpperCase();
  if (state === before) {
    return { text: move === TAKE_CLUE ? 'No clue just now.' : `${capital} was already tried.` };
  }
  if (round.end?.outcome === 'won') {
    return { cue: 'win', text: `You won! The answer is ${state.text}.` };
  }
  if (round.end) {
    const cause = state.gaveUp ? 'You gave up.' : `No ${capital}. You lost.`;
    return { cue: 'loss', text: isWordKnown(scene) ? `${cause} It was ${state.text}.` : cause };
  }

  const left = `${missesLeftText(state)}.`;
  if (move === TAKE_CLUE) return { cue: 'miss', text: `Clue: ${state.puzzle.clue}. ${left}` };
  if (!state.hits.includes(letter)) {
    const offer = canTakeClue(state) && !canTakeClue(before) ? ' A clue is on offer.' : '';
    return { cue: 'miss', text: `No ${capital}. ${left}${offer}` };
  }
  const places = counted(lettersOf(state.text).split(letter).length - 1, 'place');
  const changes = spokenChanges(uncover(before.text, before.tried), cellsOf(scene));
  return { cue: 'hit', text: `${capital} is in ${places}. ${changes} ${left}` };
}
