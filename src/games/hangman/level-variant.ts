import { formatNumber } from '../../core/wording.ts';
import { lateSender } from '../../ui/dom.ts';
import { actions, marksOf, missCount, shareButton } from './result.ts';
import { MODES } from './rules/levels.ts';
import { POINTS, scoreOf } from './rules/scoring.ts';
import type { Variant } from './variants.ts';

/** Easy, Medium and Hard. */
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
    const send = lateSender(host);
    // The result stands without its review, which comes when it is ready, or not at all.
    import('./coach/review.ts')
      .then(({ showReview }) => showReview(scene, marks, send))
      .catch(() => undefined);
    return [marks, actions(shareButton(scene, ['hangman']))];
  },
};
