import { lettersOf } from '../../../core/letters.ts';
import { valueOf } from '../../../core/settings.ts';
import { formatNumber } from '../../../core/wording.ts';
import { button, link } from '../../../ui/controls.ts';
import { type Child, html, setText } from '../../../ui/dom.ts';
import type { HangmanScene } from '../board.ts';
import { actions, marksOf, missCount, shareButton } from '../result.ts';
import { isLastOf, missedIn, type Run, runIn } from '../rules/run.ts';
import { SHOW_LOST_WORD } from '../settings.ts';
import { encodeChallenge } from './link.ts';
import type { Variant } from '../variants.ts';
import { listAt } from '../../../lists/lists.ts';

export const RETRY_MISSED = 'retry-missed';
const MOST_MISSED_NAMED = 100;

const challenge: Variant = {
  figures: ({ state }) => [
    { label: 'Mode', value: 'Challenge' },
    { label: 'Letters', value: String(lettersOf(state.text).length) },
    { label: 'Misses', value: String(state.misses) },
  ],
  detail: ({ state }) => missCount(state),
  sheet(scene) {
    const { text, clue, picture = 'gallows' } = scene.state.puzzle;
    const share = shareButton(scene, ['challenge', encodeChallenge({ text, clue, picture })]);
    const buttons = actions(share, 'Your turn', { type: 'go', route: ['challenge'] });
    buttons.prepend(button('button', { type: 'next', choice: 'again' }, 'Play again'));
    buttons.classList.add('three');
    return [marksOf(scene.state), buttons];
  },
};

function summaryOf(run: Run, scene: HangmanScene): Child[] {
  const missed = missedIn(run, scene.round.end?.outcome);
  const heading = html(
    'h3',
    {},
    `${run.name}: ${formatNumber(run.total - missed.length)} of ${formatNumber(run.total)} right`,
  );
  if (missed.length === 0) return [heading, actions(link('button', 'lists', 'My lists'))];

  const words = html(
    'p',
    { class: 'soft missed-words', tabindex: 0 },
    `${formatNumber(missed.length)} missed.`,
  );
  void listAt(scene).then((list) => {
    if (list?.edited !== run.edited || !valueOf(SHOW_LOST_WORD, scene.settings)) return;
    const named = missed.slice(0, MOST_MISSED_NAMED).map((place) => list.entries[place]?.text);
    setText(words, `Missed: ${named.join(', ')}${missed.length > named.length ? ', …' : ''}`);
  });
  const again = button('button', { type: 'next' }, 'Play again');
  return [
    heading,
    words,
    actions(again, 'Retry the missed ones', { type: 'next', choice: RETRY_MISSED }),
  ];
}

const list: Variant = {
  figures({ state, round }) {
    const run = runIn(state.puzzle.run);
    if (!run) return [];
    const missed = missedIn(run, round.end?.outcome).length;
    return [
      { label: 'Word', value: `${formatNumber(run.position + 1)} of ${formatNumber(run.total)}` },
      { label: 'Right', value: formatNumber(run.position + (round.end ? 1 : 0) - missed) },
      { label: 'Missed', value: formatNumber(missed) },
    ];
  },
  detail: ({ state }) => missCount(state),
  sheet(scene) {
    const run = runIn(scene.state.puzzle.run);
    if (run && isLastOf(run)) return summaryOf(run, scene);
    return [marksOf(scene.state), actions(link('button', 'lists', 'My lists'), 'Next word')];
  },
};

export const variants = { challenge, list };
