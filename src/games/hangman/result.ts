import type { Intent } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { counted } from '../../core/wording.ts';
import { button, defaultButton } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { guessMarks, letterMark } from '../../ui/guess-marks.ts';
import type { HangmanScene } from './board.ts';
import { MODES } from './rules/levels.ts';
import { missesLeft, type State } from './rules/rules.ts';

export const missCount = ({ misses }: State): string => counted(misses, 'miss', 'misses');

export function verdictOf({ round, state }: HangmanScene): string {
  if (round.end?.outcome === 'lost') return state.gaveUp ? 'You gave up' : 'Out of misses';
  return state.misses === 0 ? 'Flawless!' : missesLeft(state) === 1 ? 'Just in time!' : 'Got it!';
}

export function marksOf({ tried, hits }: State): HTMLElement {
  return guessMarks([...tried].map((letter) => letterMark(letter, hits.includes(letter))));
}

export function shareButton({ round, state }: HangmanScene, route: readonly string[]): HTMLElement {
  const { tried, hits, puzzle } = state;
  const ending = round.end?.outcome === 'won' ? `Won with ${missCount(state)}` : 'Lost';
  const text = [
    `Inkling Hangman · ${MODES[puzzle.mode].label}`,
    `${counted(lettersOf(state.text).length, 'letter')} · ${ending}`,
    [...tried].map((letter) => (hits.includes(letter) ? '🟢' : '❌')).join(''),
  ].join('\n');
  return button('button', { type: 'share', text, route }, 'Share');
}

/** A result's buttons. The last is the one that Enter presses. */
export function actions(
  other: HTMLElement,
  label = 'Play again',
  intent: Intent = { type: 'next' },
): HTMLElement {
  return html('div', { class: 'actions' }, other, defaultButton(intent, label));
}
