import './result.css';
import type { Intent } from '../../core/intent.ts';
import { actions, aside, defaultButton, link, paragraph } from '../../ui/controls.ts';
import { html, refill, send, setText } from '../../ui/dom.ts';
import { messages as uiMessages } from '../../ui/messages.ts';
import { defineView } from '../../ui/view.ts';
import { isLesson, type WheelBoard } from './board.ts';
import { bonusList } from './dialogs.ts';
import { messages } from './messages.ts';
import type { State } from './rules/rules.ts';
import { nextLevel, scoreOf, starsOf } from './rules/scoring.ts';
import { stars } from './stars.ts';

function verdictOf(state: State): string {
  const { lesson, perfect, won } = messages.endings;
  if (state.gaveUp) return uiMessages.gaveUp;
  return isLesson(state) ? lesson : starsOf(state) === 3 ? perfect : won;
}

/** Leads to the level after this one. Where that is a new level, its address is plain `#/wheel`. */
export function onward({ route, state, summary }: WheelBoard): Intent {
  if (route.length === 1) return { type: 'next' };
  const level = state.puzzle.level + 1;
  return {
    type: 'go',
    route: level < nextLevel(summary.tally) ? ['wheel', String(level)] : ['wheel'],
  };
}

/** The words of a level that was won or given up. It waits for the player. */
export class InkWheelResult extends HTMLElement {
  readonly #verdict = html('h2', { class: 'verdict', tabindex: -1 });
  readonly #facts = aside();
  readonly #stars = html('div');
  readonly #words = html('div', {
    class: 'found-words',
    tabindex: 0,
    role: 'group',
    'aria-label': messages.glossary,
  });
  #board: WheelBoard | undefined;

  connectedCallback(): void {
    const next = defaultButton(
      () => this.#board && send(this, onward(this.#board)),
      messages.nextLevel,
    );
    this.className = 'sheet';
    this.replaceChildren(
      html('header', {}, html('div', {}, this.#verdict, this.#facts), this.#stars),
      this.#words,
      actions(link('button', 'wheel/levels', messages.levels), next),
    );
  }

  show(board: WheelBoard): void {
    const { state, details } = (this.#board = board);
    const facts = [
      messages.points(scoreOf(state)),
      state.hints.length > 0 && messages.hints(state.hints.length),
      state.puzzle.wasShown && !state.gaveUp && messages.seenBefore,
    ];
    const glossary = state.puzzle.words.flatMap((word) => [
      html('dt', { translate: 'no' }, word),
      html('dd', {}, details?.[word]),
    ]);
    setText(this.#verdict, verdictOf(state));
    setText(this.#facts, facts.filter(Boolean).join(' · '));
    refill(this.#stars, stars(starsOf(state)));
    refill(
      this.#words,
      html('dl', { class: 'glossary' }, ...glossary),
      ...(state.bonus.length > 0 ? [html('h3', {}, messages.bonusWords), bonusList(state)] : []),
      isLesson(state) && paragraph(messages.afterLesson),
    );
  }
}

defineView('ink-wheel-result', InkWheelResult);
