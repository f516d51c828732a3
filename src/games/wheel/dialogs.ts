import './dialogs.css';
import { aside, button, paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { html, send, sendInput, setText } from '../../ui/dom.ts';
import { defineView } from '../../ui/view.ts';
import { cellsOf, type WheelBoard } from './board.ts';
import { messages } from './messages.ts';
import { rowOfTiles } from './rows.ts';
import { hintsFor, type State } from './rules/rules.ts';
import { BONUS_WORDS_PER_HINT, freeHints, HINT_COST, totalBonus } from './rules/scoring.ts';

/** Offers a clue or a letter for each of some hidden words. */
export class InkHints extends HTMLElement {
  readonly #price = aside();
  readonly #clues = new Map<string, HTMLElement>();

  show({
    board: { state, summary, details },
    words,
  }: {
    board: WheelBoard;
    words: readonly string[];
  }): void {
    if (!this.firstChild)
      this.append(this.#price, ...words.map((word) => this.#offer(word, state)));
    const free = freeHints(summary.tally, state);
    setText(this.#price, free > 0 ? messages.freeHints(free) : messages.hintCost(HINT_COST));
    for (const [word, line] of this.#clues) {
      const text = hintsFor(state, word, 'clue') > 0 ? (details?.[word] ?? '') : '';
      if (text !== line.textContent) send(this, { type: 'say', text });
      setText(line, text);
    }
  }

  #offer(word: string, state: State): HTMLElement {
    const row = state.puzzle.words.indexOf(word);
    const tiles = rowOfTiles(word.length);
    tiles.show(cellsOf(state, word));
    const clue = html('p', { class: 'hint-clue' });
    this.#clues.set(word, clue);
    const askLetter = (): void => {
      this.closest('dialog')?.close();
      sendInput(this, 'letter', String(row));
    };
    const choices = [
      button('chip', () => sendInput(this, 'clue', String(row)), messages.clue),
      button('chip', askLetter, messages.letter),
    ];
    return html(
      'div',
      { class: 'hint', role: 'group', 'aria-label': messages.row(row + 1) },
      tiles,
      html('div', {}, ...choices),
      clue,
    );
  }
}

defineView('ink-hints', InkHints);

export function bonusList({ bonus }: State): HTMLElement {
  const words = bonus.toSorted().map((word) => html('li', { class: 'chip tinted' }, word));
  return html(
    'ul',
    { class: 'bonus-words', 'aria-label': messages.bonusWords, translate: 'no' },
    ...words,
  );
}

export function openBonusWords(host: Element, { summary, state }: WheelBoard): void {
  const needed = BONUS_WORDS_PER_HINT - (totalBonus(summary.tally, state) % BONUS_WORDS_PER_HINT);
  const words = state.bonus.length > 0 ? bonusList(state) : paragraph(messages.noBonusWords);
  openDialog(host, messages.bonusWords, words, aside(messages.untilFreeHint(needed)));
}
