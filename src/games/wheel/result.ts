import './result.css';
import type { Intent } from '../../core/intent.ts';
import { counted } from '../../core/wording.ts';
import { defaultButton, link } from '../../ui/controls.ts';
import { type Child, html, setText } from '../../ui/dom.ts';
import { isLesson, type WheelScene } from './board.ts';
import { clueFor } from './clues.ts';
import { bonusList } from './dialogs.ts';
import { nextLevel, scoreOf, starsOf } from './rules/scoring.ts';
import { stars } from './stars.ts';

export function verdictOf({ state }: WheelScene): string {
  if (state.gaveUp) return 'You gave up';
  return isLesson(state) ? 'That’s the way!' : starsOf(state) === 3 ? 'Perfect!' : 'All found!';
}

/** Leads to the level after this one. Where that is a new level, its address is plain `#/wheel`. */
export function onward({ route, state, summary }: WheelScene): Intent {
  if (route.length === 1) return { type: 'next' };
  const level = state.puzzle.level + 1;
  return {
    type: 'go',
    route: level < nextLevel(summary.tally) ? ['wheel', String(level)] : ['wheel'],
  };
}

function glossary({ state, packs }: WheelScene): HTMLElement {
  const entries = state.puzzle.words.flatMap((word) => {
    const meaning = html('dd');
    void clueFor(word, packs).then((clue) => setText(meaning, clue ?? ''));
    return [html('dt', { translate: 'no' }, word), meaning];
  });
  return html('dl', { class: 'glossary' }, ...entries);
}

/** The words of a level that was won or given up. It waits for the player. */
export function resultSheet(scene: WheelScene, verdict: HTMLElement): Child[] {
  const { state } = scene;
  const facts = [
    counted(scoreOf(state), 'point'),
    state.hints.length > 0 && counted(state.hints.length, 'hint'),
    state.puzzle.wasShown && !state.gaveUp && 'words seen before',
  ];
  const next = defaultButton(onward(scene), 'Next level');
  return [
    html(
      'header',
      {},
      html('div', {}, verdict, html('p', { class: 'soft' }, facts.filter(Boolean).join(' · '))),
      stars(starsOf(state)),
    ),
    html(
      'div',
      { class: 'found-words', tabindex: 0, role: 'group', 'aria-label': 'Words and their clues' },
      glossary(scene),
      state.bonus.length > 0 && html('h3', {}, 'Bonus words'),
      state.bonus.length > 0 && bonusList(scene),
      isLesson(state) &&
        html(
          'p',
          {},
          'From now on the words are hidden. Their rows are in alphabetical order, which is a clue.',
        ),
    ),
    html('div', { class: 'actions' }, link('button', 'wheel/levels', 'Levels'), next),
  ];
}
