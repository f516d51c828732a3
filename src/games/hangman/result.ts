import { lettersOf } from '../../core/letters.ts';
import { counted, formatNumber } from '../../core/wording.ts';
import { button } from '../../ui/controls.ts';
import { type Child, html } from '../../ui/dom.ts';
import { guessMarks, letterMark } from '../../ui/guess-marks.ts';
import type { HangmanScene } from './board.ts';
import { LEVELS } from './rules/levels.ts';
import { missesLeft, type State } from './rules/rules.ts';
import { POINTS } from './rules/scoring.ts';

export function verdictOf({ round, state }: HangmanScene): string {
  if (round.end?.outcome === 'lost') return state.gaveUp ? 'You gave up' : 'Out of misses';
  return state.misses === 0 ? 'Flawless!' : missesLeft(state) === 1 ? 'Just in time!' : 'Got it!';
}

export function detailOf({ round: { end }, state }: HangmanScene): string {
  const points = end?.outcome === 'won' ? `+${formatNumber(POINTS)}` : formatNumber(-POINTS);
  const streak = end && end.streak > 1 ? [`${end.streak} wins in a row`] : [];
  return [points, counted(state.misses, 'miss', 'misses'), ...streak].join(' · ');
}

export function marksOf({ tried, hits }: State): HTMLElement {
  return guessMarks([...tried].map((letter) => letterMark(letter, hits.includes(letter))));
}

function shareText({ round, state }: HangmanScene): string {
  const { tried, hits, text, puzzle, misses } = state;
  const ending =
    round.end?.outcome === 'won' ? `Won with ${counted(misses, 'miss', 'misses')}` : 'Lost';
  return [
    `Inkling Hangman · ${LEVELS[puzzle.level].label}`,
    `${counted(lettersOf(text).length, 'letter')} · ${ending}`,
    [...tried].map((letter) => (hits.includes(letter) ? '🟢' : '❌')).join(''),
  ].join('\n');
}

/** What stands in place of the keys once the round is over. */
export function resultSheet(scene: HangmanScene): Child[] {
  const again = button('button primary', { type: 'next' }, 'Play again');
  again.toggleAttribute('data-default');
  const share = button(
    'button',
    { type: 'share', text: shareText(scene), route: ['hangman'] },
    'Share',
  );
  return [marksOf(scene.state), html('div', { class: 'actions' }, share, again)];
}
