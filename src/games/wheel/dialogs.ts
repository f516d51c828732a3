import './dialogs.css';
import { counted } from '../../core/wording.ts';
import { button, paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { html, send, sendInput, setText } from '../../ui/dom.ts';
import { cellsOf, type WheelScene } from './board.ts';
import { clueFor, NO_CLUE } from './clues.ts';
import { rowOfTiles } from './rows.ts';
import { hintsFor, isFound } from './rules/rules.ts';
import { BONUS_WORDS_PER_HINT, freeHints, HINT_COST, totalBonus } from './rules/scoring.ts';

function priceText({ summary, state }: WheelScene): string {
  const free = freeHints(summary.tally, state);
  if (free > 0) return `You have ${counted(free, 'free hint')}.`;
  return `Each hint takes ${HINT_COST} points from this level.`;
}

/** Offers hints for `words`. `current` gives the scene as it is after each hint. */
export function openHints(
  host: Element,
  words: readonly string[],
  current: () => WheelScene,
): void {
  const { state, packs } = current();
  const price = html('p', { class: 'soft' }, priceText(current()));

  function offer(word: string): HTMLElement {
    const row = state.puzzle.words.indexOf(word);
    const tiles = rowOfTiles(word.length);
    tiles.show(cellsOf(state, word));
    const clue = html('p', { class: 'hint-clue' });

    async function showClue(): Promise<string> {
      const text = await clueFor(word, packs);
      // Paid for only once it is in hand. Asking again costs nothing.
      if (text !== undefined) sendInput(host, 'clue', String(row));
      setText(clue, text ?? NO_CLUE);
      setText(price, priceText(current()));
      return text ?? NO_CLUE;
    }
    const askClue = (): void => void showClue().then((text) => send(host, { type: 'say', text }));
    const askLetter = (): void => {
      dialog.close();
      sendInput(host, 'letter', String(row));
    };
    if (hintsFor(state, word, 'clue') > 0) void showClue();
    const choices = [button('chip', askClue, 'Clue'), button('chip', askLetter, 'Letter')];
    const label = { class: 'hint', role: 'group', 'aria-label': `Row ${row + 1}` };
    return html('div', label, tiles, html('div', {}, ...choices), clue);
  }

  const dialog = openDialog(
    host,
    'Hint',
    price,
    ...words.filter((word) => !isFound(state, word)).map(offer),
  );
}

export function bonusList({ state }: Pick<WheelScene, 'state'>): HTMLElement {
  const words = state.bonus.toSorted().map((word) => html('li', { class: 'chip tinted' }, word));
  return html(
    'ul',
    { class: 'bonus-words', 'aria-label': 'Bonus words', translate: 'no' },
    ...words,
  );
}

export function openBonusWords(host: Element, scene: WheelScene): void {
  const { summary, state } = scene;
  const needed = BONUS_WORDS_PER_HINT - (totalBonus(summary.tally, state) % BONUS_WORDS_PER_HINT);
  openDialog(
    host,
    'Bonus words',
    state.bonus.length > 0
      ? bonusList(scene)
      : paragraph('None yet. A real word that fills no row is a bonus word.'),
    html('p', { class: 'soft' }, `${needed} more for your next free hint.`),
  );
}
