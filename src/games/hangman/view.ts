import './view.css';
import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { LAYOUT } from '../../core/preferences.ts';
import { valueOf } from '../../core/settings.ts';
import { formatNumber } from '../../core/wording.ts';
import { button } from '../../ui/controls.ts';
import { fill, html, sendInput, setText } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { GameElement } from '../../ui/game-element.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { InkKeyboard } from '../../ui/keyboard.ts';
import { shake } from '../../ui/motion.ts';
import type { Keystroke } from '../../ui/typing.ts';
import { InkWord } from '../../ui/word.ts';
import { categoryLabel, cellsOf, type HangmanScene, isWordKnown, missesLeftText } from './board.ts';
import { InkDrawing } from './drawing.ts';
import { detailOf, resultSheet, verdictOf } from './result.ts';
import { LEVELS } from './rules/levels.ts';
import { canTakeClue, showsCategory, type State } from './rules/rules.ts';
import { POINTS, scoreOf, type Tally } from './rules/scoring.ts';
import { PICTURE } from './settings.ts';

export class InkHangman extends GameElement<State, Tally> {
  readonly #figures = new InkFigures();
  readonly #drawing = new InkDrawing();
  readonly #missesLeft = html('p', { class: 'soft misses-left' });
  readonly #giveUp = this.giveUpButton(
    () => `It counts as a loss and takes ${formatNumber(POINTS)} points.`,
  );
  readonly #detail = html('p', { class: 'soft' });
  readonly #ending = html('div', { class: 'ending' }, this.verdict, this.#detail);
  readonly #word = new InkWord();
  readonly #category = html('p', { class: 'chip tinted' });
  readonly #clue = html('p', { class: 'clue' });
  readonly #buyClue = button(
    'chip',
    { type: 'input', input: { kind: 'clue' } },
    icon(ICONS.bulb),
    'Clue · costs a miss',
  );
  readonly #keyboard = new InkKeyboard();
  readonly #sheet = html('div', { class: 'sheet' });

  override connectedCallback(): void {
    this.replaceChildren(
      this.#figures,
      html('div', { class: 'picture' }, this.#drawing, this.#missesLeft, this.#giveUp),
      html(
        'div',
        { class: 'puzzle' },
        this.#ending,
        this.#word,
        html('div', { class: 'aids' }, this.#category, this.#buyClue, this.#clue),
      ),
      html('div', { class: 'controls' }, this.#keyboard, this.field, this.#sheet),
      this.readAloudButton(() => this.#word.spoken),
    );
    this.field.describe('Your letter', 'Guess');
    super.connectedCallback();
  }

  react({ cue, text }: Report): void {
    if (cue === 'miss' || cue === 'loss') shake(this.#word);
    if (!cue) this.tip(text);
  }

  protected press(keystroke: Keystroke): void {
    if (keystroke.kind === 'letter') sendInput(this, 'letter', keystroke.value);
  }

  protected submit(text: string): void {
    const letters = lettersOf(text);
    if (letters.length === 1) sendInput(this, 'letter', letters);
    else this.advise('Type one letter from A to Z.');
  }

  protected render(scene: HangmanScene): void {
    const { round, state, summary, settings } = scene;
    const isOver = round.end !== undefined;
    this.#figures.show([
      { label: 'Score', value: formatNumber(scoreOf(summary)) },
      { label: 'Won', value: formatNumber(summary.won) },
      { label: 'Lost', value: formatNumber(summary.played - summary.won) },
      { label: 'Level', value: LEVELS[state.puzzle.level].label },
    ]);
    this.#drawing.show(valueOf(PICTURE, settings), state.misses);
    setText(this.#missesLeft, missesLeftText(state));
    this.#word.show(cellsOf(scene));
    this.#keyboard.show(valueOf(LAYOUT, settings), state.tried, state.hits);
    this.#renderAids(scene);

    for (const part of [this.#missesLeft, this.#giveUp]) part.hidden = isOver;
    this.#keyboard.hidden = isOver || this.usesField;
    for (const part of [this.#ending, this.#sheet]) part.hidden = !isOver;
    if (!isOver) return fill(this.#sheet);
    setText(this.verdict, verdictOf(scene));
    setText(this.#detail, detailOf(scene));
    if (!this.#sheet.hasChildNodes()) fill(this.#sheet, ...resultSheet(scene));
  }

  #renderAids(scene: HangmanScene): void {
    const { state, round } = scene;
    const showsClue = state.clueFrom !== undefined || isWordKnown(scene);
    setText(this.#clue, showsClue ? state.puzzle.clue : '');
    setText(this.#category, showsCategory(state.puzzle) ? categoryLabel(state.puzzle) : '');
    this.#clue.hidden = !showsClue;
    this.#category.hidden = showsClue || !showsCategory(state.puzzle);
    this.#buyClue.hidden = round.end !== undefined || !canTakeClue(state);
  }
}

customElements.define('ink-hangman', InkHangman);
