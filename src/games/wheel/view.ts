import './view.css';
import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import type { Move } from '../../core/round.ts';
import { formatNumber } from '../../core/wording.ts';
import { button, iconButton, iconLink } from '../../ui/controls.ts';
import { confirm } from '../../ui/dialog.ts';
import { fill, html, send, sendInput, setAttributes, setHidden, setText } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { GameElement } from '../../ui/game-element.ts';
import { ICONS } from '../../ui/icons.ts';
import { pop } from '../../ui/motion.ts';
import type { Keystroke } from '../../ui/typing.ts';
import { isLesson, type WheelScene } from './board.ts';
import { clueFor, NO_CLUE } from './clues.ts';
import { openBonusWords, openHints } from './dialogs.ts';
import { landscape } from './landscape.ts';
import { spokenLetters, verdictOn } from './report.ts';
import { onward, resultSheet, verdictOf } from './result.ts';
import { InkRows } from './rows.ts';
import { foundWords, isFound, SIGNS, type State } from './rules/rules.ts';
import { freeHints, scoreOf, type Tally, totalScore } from './rules/scoring.ts';
import { InkSlate } from './slate.ts';
import { STAR } from './stars.ts';
import { InkWheel } from './wheel.ts';

const SHUFFLE = 'M3 7h3.5l9 10H21M3 17h3.5l2.7-3M21 7h-5.5l-2.7 3M18 4l3 3-3 3M18 14l3 3-3 3';
const RESTART = 'M5 13a7.5 7.5 0 102.5-6.5L4.5 9M4.5 4.5V9H9';
const GRID = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

/** The lists for bonus words and shuffling wait this long, so that the board comes first. */
const PREFETCH_MS = 200;

export class InkWordWheel extends GameElement<State, Tally> {
  readonly #figures = new InkFigures();
  readonly #rows = new InkRows((word) => this.#chooseRow(word));
  readonly #lesson = html(
    'div',
    { class: 'lesson' },
    html(
      'p',
      {},
      html('strong', {}, 'Spell START to begin.'),
      ' Drag through the letters, or tap or type them.',
    ),
    button('chip', () => this.#skipLesson(), 'Skip'),
  );
  readonly #wheel = new InkWheel();
  readonly #slate = new InkSlate(() => this.#wheel.clear());
  readonly #enter = iconButton('Submit word', ICONS.check, () => this.#wheel.submit());
  readonly #hint = iconButton('Hint', ICONS.bulb, () => this.#offerHints());
  readonly #scenery = html('div', { class: 'scenery' });
  readonly #table = html('div', { class: 'table' });
  #roundId = '';
  #spelled = '';

  constructor() {
    super();
    this.#enter.classList.add('enter');
    this.#enter.hidden = true;
    this.#table.append(
      html(
        'div',
        { class: 'over-wheel' },
        iconLink('Levels', GRID, 'wheel/levels'),
        this.#slate,
        iconButton('Restart', RESTART, () => this.#askRestart()),
      ),
      html(
        'div',
        { class: 'around-wheel' },
        this.#wheel,
        this.#enter,
        iconButton('Shuffle', SHUFFLE, { type: 'input', input: { kind: 'shuffle' } }),
        this.#hint,
        this.giveUpButton(() =>
          this.scene && isLesson(this.scene.state)
            ? 'It skips this first spin, and costs nothing.'
            : 'It shows the words, and counts as a loss with no points. You can then move on.',
        ),
        iconButton('Bonus words', STAR, () => this.scene && openBonusWords(this, this.scene)),
      ),
    );
    this.addEventListener('ink-spell', ({ detail }) => this.#showSpelling(detail));
    this.addEventListener('ink-submit', ({ detail }) => this.submit(detail));
  }

  override connectedCallback(): void {
    this.replaceChildren(
      this.#scenery,
      this.#figures,
      html('div', { class: 'puzzle' }, this.#rows, this.#lesson, this.field),
      this.#table,
      this.sheet,
      this.readAloudButton(() => [
        `Letters: ${spokenLetters(this.scene?.state.order ?? '')}`,
        ...this.#rows.spoken,
      ]),
    );
    this.field.describe('Your word', 'Submit');
    setTimeout(() => {
      for (const pack of ['accepted', 'shunned'])
        this.scene?.packs.load(pack).catch(() => undefined);
    }, PREFETCH_MS);
    super.connectedCallback();
  }

  react({ cue, text }: Report, move: Move): void {
    if (move === SIGNS.unchecked) return this.tip(text);
    const isMatch = cue === 'found' || cue === 'bonus' || cue === 'win';
    const verdict = this.scene && verdictOn(move, this.scene.state, isMatch);
    if (!verdict) return;
    this.#slate.judge(move.slice(1), verdict);
    if (isMatch || verdict === 'unknown') this.#wheel.pulse(isMatch ? 'match' : 'miss');
    const row = verdict === 'repeat' && this.#rows.rowOf(move.slice(1));
    if (row) pop(row);
  }

  protected press(keystroke: Keystroke): void {
    if (keystroke.kind === 'enter') this.#wheel.submit();
    if (keystroke.kind === 'backspace') this.#wheel.erase();
    if (keystroke.kind === 'escape') this.#wheel.clear();
    if (keystroke.kind === 'letter' && !this.#wheel.type(keystroke.value)) {
      const other = this.scene?.state.order.includes(keystroke.value) ? 'other ' : '';
      this.advise(`There is no ${other}${keystroke.value.toUpperCase()} on the wheel.`);
    }
  }

  protected submit(text: string): void {
    const word = lettersOf(text);
    if (word === '') return this.advise('Type a word from the letters on the wheel.');
    this.#slate.wait(word);
    sendInput(this, 'word', word);
  }

  protected render(scene: WheelScene): void {
    const { round, state, summary } = scene;
    if (round.id !== this.#roundId) {
      this.#roundId = round.id;
      this.#wheel.clear();
      fill(this.#scenery, landscape(state.puzzle.level));
    }
    this.#figures.show([
      { label: 'Level', value: isLesson(state) ? 'Start' : formatNumber(state.puzzle.level) },
      { label: 'Words', value: `${foundWords(state).length} of ${state.puzzle.words.length}` },
      { label: 'Bonus', value: String(state.bonus.length) },
      { label: 'Score', value: formatNumber(scoreOf(state)) },
      { label: 'Total', value: formatNumber(totalScore(summary.tally, state)) },
    ]);
    this.#rows.show(state);
    this.#wheel.show(state.order);
    setAttributes(this.#hint, { 'data-free': freeHints(summary.tally, state) || undefined });

    setHidden(this.#lesson, !isLesson(state) || round.end !== undefined);
    setHidden(this.#table, round.end !== undefined);
    if (round.end) setText(this.verdict, verdictOf(scene));
    this.showSheet(scene, () => resultSheet(scene, this.verdict));
  }

  #showSpelling(word: string): void {
    const awaitsSubmit = word !== '' && !this.#wheel.isDragging;
    const hadFocus =
      this.#enter === document.activeElement || this.#slate.contains(document.activeElement);
    this.#slate.spell(word, awaitsSubmit);
    setHidden(this.#enter, !awaitsSubmit);
    if (hadFocus && !awaitsSubmit) this.#wheel.querySelector('button')?.focus();
    if (word.length > this.#spelled.length)
      send(this, { type: 'cue', cue: 'step', step: word.length - 1 });
    if (awaitsSubmit) send(this, { type: 'say', text: spokenLetters(word) });
    this.#spelled = word;
  }

  #chooseRow(word: string): void {
    const { scene } = this;
    if (!scene) return;
    if (!isFound(scene.state, word) && !scene.round.end) return this.#offerHints([word]);
    void clueFor(word, scene.packs).then((clue) =>
      this.advise(`${word.toUpperCase()}: ${clue ?? NO_CLUE}`),
    );
  }

  #offerHints(words = this.scene?.state.puzzle.words): void {
    const { scene } = this;
    if (scene && words) openHints(this, words, () => this.scene ?? scene);
  }

  #askRestart(): void {
    const text = 'Its rows and bonus words are cleared. Hints that you have taken stay.';
    const question = { heading: 'Restart this level?', text, yes: 'Restart', no: 'Keep playing' };
    confirm(this, question, () => sendInput(this, 'restart'));
  }

  #skipLesson(): void {
    sendInput(this, 'give-up');
    if (this.scene) send(this, onward(this.scene));
  }
}

customElements.define('ink-word-wheel', InkWordWheel);
