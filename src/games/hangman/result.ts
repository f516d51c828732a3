import type { Intent } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { counted, formatNumber } from '../../core/wording.ts';
import { button } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { guessMarks, letterMark } from '../../ui/guess-marks.ts';
import type { HangmanScene } from './board.ts';
import { MODES } from './rules/levels.ts';
import { missesLeft, type State } from './rules/rules.ts';
import { POINTS, scoreOf } from './rules/scoring.ts';
import type { Variant } from './variants.ts';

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
  const main = button('button primary', intent, label);
  main.toggleAttribute('data-default');
  return html('div', { class: 'actions' }, other, main);
}

export const levelVariant: Variant = {
  figures: ({ summary, state }) => [
    { label: 'Score', value: formatNumber(scoreOf(summary)) },
    { label: 'Won', value: formatNumber(summary.won) },
    { label: 'Lost', value: formatNumber(summary.played - summary.won) },
    { label: 'Level', value: MODES[state.puzzle.mode].label },
  ],

  detail({ round: { end }, state }) {
    const points = end?.outcome === 'won' ? `+${formatNumber(POINTS)}` : formatNumber(-POINTS);
    const streak = end && end.streak > 1 ? [`${end.streak} wins in a row`] : [];
    return [points, missCount(state), ...streak].join(' · ');
  },

  sheet(scene, host) {
    const marks = marksOf(scene.state);
    // The result stands without its review, which comes when it is ready, or not at all.
    import('./coach/review.ts')
      .then(({ showReview }) => showReview(scene, marks, host))
      .catch(() => undefined);
    return [marks, actions(shareButton(scene, ['hangman']))];
  },
};
