import './view.css';
import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { LAYOUT } from '../../core/preferences.ts';
import { valueOf } from '../../core/settings.ts';
import { formatNumber } from '../../core/wording.ts';
import { button } from '../../ui/controls.ts';
import { fill, html, sendInput, setHidden, setText } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { GameElement } from '../../ui/game-element.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { InkKeyboard } from '../../ui/keyboard.ts';
import { shake } from '../../ui/motion.ts';
import type { Keystroke } from '../../ui/typing.ts';
import { InkWord } from '../../ui/word.ts';
import { lookUp } from '../../words/answers.ts';
import { categoryLabel, cellsOf, type HangmanScene, isWordKnown, missesLeftText } from './board.ts';
import { InkDrawing } from './drawing.ts';
import { marksOf, verdictOf } from './result.ts';
import { isLevel } from './rules/levels.ts';
import { canTakeClue, showsCategory, type State } from './rules/rules.ts';
import { POINTS, type Tally } from './rules/scoring.ts';
import { PICTURE } from './settings.ts';
import { variantOf } from './variants.ts';

/** Players' own entries may be longer than this, and then need more room. */
const ORDINARY = { text: 10, clue: 70 };

export class InkHangman extends GameElement<State, Tally> {
  readonly #figures = new InkFigures();
  readonly #drawing = new InkDrawing();
  readonly #missesLeft = html('p', { class: 'soft misses-left' });
  readonly #giveUp = this.giveUpButton(() =>
    isLevel(this.scene?.round.mode ?? '')
      ? `It counts as a loss and takes ${formatNumber(POINTS)} points.`
      : 'It counts as a loss, but your score is not touched.',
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
  /** With the keys put away for the text field, this shows what has been tried. */
  readonly #tried = html('div', { class: 'tried' });
  #lookedUp: { word: string; clue: string } | undefined;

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
      html('div', { class: 'controls' }, this.#keyboard, this.#tried, this.field, this.sheet),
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
    const { round, state, settings } = scene;
    const isOver = round.end !== undefined;
    const variant = variantOf(scene);
    this.#figures.show(variant.figures(scene));
    this.#drawing.show(state.puzzle.picture ?? valueOf(PICTURE, settings), state.misses);
    this.toggleAttribute(
      'data-long',
      state.text.length > ORDINARY.text || state.puzzle.clue.length > ORDINARY.clue,
    );
    setText(this.#missesLeft, missesLeftText(state));
    this.#word.show(cellsOf(scene));
    this.#keyboard.show(valueOf(LAYOUT, settings), state.tried, state.hits);
    this.#renderAids(scene);

    for (const part of [this.#missesLeft, this.#giveUp]) setHidden(part, isOver);
    setHidden(this.#keyboard, isOver || this.usesField);
    setHidden(this.#tried, isOver || !this.usesField);
    if (!this.field.hidden) fill(this.#tried, marksOf(state));
    setHidden(this.#ending, !isOver);
    this.showSheet(scene, () => variant.sheet(scene, this));
    if (!isOver) return;
    setText(this.verdict, verdictOf(scene));
    setText(this.#detail, variant.detail(scene));
  }

  /** Devious settles on its word only at the end, so that word's clue is looked up then. */
  #lateClue({ state: { text, puzzle }, packs }: HangmanScene): string {
    if (puzzle.mode !== 'devious') return '';
    if (this.#lookedUp?.word === text) return this.#lookedUp.clue;
    lookUp(packs, text).then(
      (answer) => {
        this.#lookedUp = { word: text, clue: answer?.clue ?? '' };
        if (this.scene) this.#renderAids(this.scene);
      },
      () => undefined,
    );
    return '';
  }

  #renderAids(scene: HangmanScene): void {
    const { state, round } = scene;
    const showsClue = state.clueFrom !== undefined || isWordKnown(scene);
    const clue = showsClue ? state.puzzle.clue || this.#lateClue(scene) : '';
    setText(this.#clue, (!round.end && variantOf(scene).motto) || clue);
    setText(this.#category, showsCategory(state.puzzle) ? categoryLabel(state.puzzle) : '');
    setHidden(this.#clue, !this.#clue.hasChildNodes());
    setHidden(this.#category, showsClue || !showsCategory(state.puzzle));
    setHidden(this.#buyClue, round.end !== undefined || !canTakeClue(state));
  }
}

customElements.define('ink-hangman', InkHangman);
