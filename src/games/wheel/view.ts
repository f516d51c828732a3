import './view.css';
import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import type { Move } from '../../core/round.ts';
import { button, iconButton, iconLink, paragraph } from '../../ui/controls.ts';
import { confirm, openDialog } from '../../ui/dialog.ts';
import { fill, html, send, sendInput, setAttributes } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { GameElement } from '../../ui/game-element.ts';
import { ICONS } from '../../ui/icons.ts';
import { pop } from '../../ui/motion.ts';
import { spokenLetters } from '../../ui/spoken.ts';
import type { Keystroke } from '../../ui/typing.ts';
import { defineView } from '../../ui/view.ts';
import { isLesson, type WheelBoard } from './board.ts';
import { InkHints, openBonusWords } from './dialogs.ts';
import { landscape } from './landscape.ts';
import { messages } from './messages.ts';
import { verdictOn } from './report.ts';
import { InkWheelResult, onward } from './result.ts';
import { InkRows } from './rows.ts';
import { foundWords, isFound, SIGNS } from './rules/rules.ts';
import { freeHints, scoreOf, totalScore } from './rules/scoring.ts';
import { InkSlate } from './slate.ts';
import { STAR } from './stars.ts';
import { InkWheel } from './wheel.ts';

const SHUFFLE = 'M3 7h3.5l9 10H21M3 17h3.5l2.7-3M21 7h-5.5l-2.7 3M18 4l3 3-3 3M18 14l3 3-3 3';
const RESTART = 'M5 13a7.5 7.5 0 102.5-6.5L4.5 9M4.5 4.5V9H9';
const GRID = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

class InkWordWheel extends GameElement<WheelBoard> {
  readonly #figures = new InkFigures();
  readonly #rows = new InkRows();
  readonly #lesson = html(
    'div',
    { class: 'lesson' },
    paragraph(html('strong', {}, messages.lessonTask), ' ', messages.lessonHow),
    button('chip', () => this.#skipLesson(), messages.skip),
  );
  readonly #wheel = new InkWheel();
  readonly #slate = new InkSlate();
  readonly #enter = iconButton(messages.submitWord, ICONS.check, () => this.#wheel.submit());
  readonly #hint = iconButton(messages.hint, ICONS.bulb, () => this.#offerHints());
  readonly #scenery = html('div', { class: 'scenery' });
  readonly #table = html('div', { class: 'table' });
  readonly #result = new InkWheelResult();
  #hints: { view: InkHints; words: readonly string[] } | undefined;
  /** A found word that was tapped before the clues had come. */
  #asked: string | undefined;
  #roundId = '';
  #spelled = '';

  override connectedCallback(): void {
    const restart = iconButton(messages.restart.yes, RESTART, () =>
      confirm(this, messages.restart, () => sendInput(this, 'restart')),
    );
    this.#enter.classList.add('enter');
    this.#table.replaceChildren(
      html(
        'div',
        { class: 'over-wheel' },
        iconLink(messages.levels, GRID, 'wheel/levels'),
        this.#slate,
        restart,
      ),
      html(
        'div',
        { class: 'around-wheel' },
        this.#wheel,
        this.#enter,
        iconButton(messages.shuffle, SHUFFLE, { type: 'input', input: { kind: 'shuffle' } }),
        this.#hint,
        this.giveUpButton(() =>
          this.board && isLesson(this.board.state) ? messages.skipCost : messages.giveUpCost,
        ),
        iconButton(messages.bonusWords, STAR, () => this.board && openBonusWords(this, this.board)),
      ),
    );
    this.prepend(
      this.#scenery,
      this.#figures,
      html('div', { class: 'puzzle' }, this.#rows, this.#lesson, this.field),
      this.#table,
    );
    this.append(
      this.readAloudButton('.row', () =>
        messages.letters(spokenLetters(this.board?.state.order ?? '')),
      ),
    );
    this.#wheel.addEventListener('ink-spell', ({ detail }) =>
      this.#showSpelling(detail.word, detail.isDragging),
    );
    this.#slate.addEventListener('ink-clear', () => this.#wheel.clear());
    this.#rows.addEventListener('ink-choose', ({ detail }) => this.#chooseRow(detail));
    this.#wheel.clear();
    super.connectedCallback();
  }

  react({ cue, text }: Report, move: Move): void {
    if (move === SIGNS.unchecked) return this.tip(text);
    const isMatch = cue === 'found' || cue === 'bonus' || cue === 'win';
    const verdict = this.board && verdictOn(move, this.board.state, isMatch);
    if (!verdict) return;
    const word = move.slice(1);
    this.#slate.show({ word, verdict });
    if (isMatch || verdict === 'unknown') this.#wheel.pulse(isMatch ? 'match' : 'miss');
    const row =
      this.#rows.querySelectorAll('.row')[this.board?.state.puzzle.words.indexOf(word) ?? -1];
    if (row && verdict === 'repeat') pop(row);
  }

  protected press(keystroke: Keystroke): void {
    if (keystroke.kind === 'enter') this.#wheel.submit();
    if (keystroke.kind === 'backspace') this.#wheel.erase();
    if (keystroke.kind === 'escape') this.#wheel.clear();
    if (keystroke.kind === 'letter' && !this.#wheel.type(keystroke.value)) {
      const advice = this.board?.state.order.includes(keystroke.value)
        ? messages.noOtherLetter
        : messages.noSuchLetter;
      this.advise(advice(keystroke.value.toUpperCase()));
    }
  }

  protected submit(text: string): void {
    const word = lettersOf(text);
    if (word === '') return this.advise(messages.typeAWord);
    this.#slate.show({ word, verdict: 'waiting' });
    sendInput(this, 'word', word);
  }

  protected paint(board: WheelBoard): void {
    const { round, state, summary } = board;
    const { figures } = messages;
    if (round.id !== this.#roundId) {
      this.#roundId = round.id;
      this.#wheel.clear();
      fill(this.#scenery, landscape(state.puzzle.level));
    }
    this.#figures.show([
      { label: figures.level, value: isLesson(state) ? figures.start : state.puzzle.level },
      {
        label: figures.words,
        value: messages.placeIn(foundWords(state).length, state.puzzle.words.length),
      },
      { label: figures.bonus, value: state.bonus.length },
      { label: figures.score, value: scoreOf(state) },
      { label: figures.total, value: totalScore(summary.tally, state) },
    ]);
    this.#rows.show({ state, canChoose: true });
    this.#wheel.show({ letters: state.order });
    this.field.show({ label: messages.yourWord, action: messages.submit });
    setAttributes(this.#hint, { 'data-free': freeHints(summary.tally, state) || undefined });
    this.#hints?.view.show({ board, words: this.#hints.words });
    if (this.#asked) this.#chooseRow(this.#asked);

    this.#lesson.hidden = !isLesson(state) || round.end !== undefined;
    this.#table.hidden = round.end !== undefined;
    if (!round.end) return this.#result.remove();
    if (!this.#result.parentNode) this.append(this.#result);
    this.#result.show(board);
  }

  #showSpelling(word: string, isDragging: boolean): void {
    const awaitsSubmit = word !== '' && !isDragging;
    const hadFocus =
      this.#enter === document.activeElement || this.#slate.contains(document.activeElement);
    this.#slate.show({ word, verdict: 'spelling', canClear: awaitsSubmit });
    this.#enter.hidden = !awaitsSubmit;
    if (hadFocus && !awaitsSubmit) this.#wheel.querySelector('button')?.focus();
    if (word.length > this.#spelled.length)
      send(this, { type: 'cue', cue: 'step', step: word.length - 1 });
    if (awaitsSubmit) send(this, { type: 'say', text: spokenLetters(word) });
    this.#spelled = word;
  }

  #chooseRow(word: string): void {
    if (!this.board) return;
    const { state, round, details } = this.board;
    if (!isFound(state, word) && !round.end) return this.#offerHints([word]);
    this.#asked = details ? undefined : word;
    if (details) this.advise(`${word.toUpperCase()}: ${details[word] ?? messages.noClue}`);
  }

  #offerHints(wanted?: readonly string[]): void {
    const { board } = this;
    if (!board) return;
    const words = wanted ?? board.state.puzzle.words.filter((word) => !isFound(board.state, word));
    this.#hints = { view: new InkHints(), words };
    this.#hints.view.show({ board, words });
    openDialog(this, messages.hint, this.#hints.view);
  }

  #skipLesson(): void {
    sendInput(this, 'give-up');
    if (this.board) send(this, onward(this.board));
  }
}

defineView('ink-word-wheel', InkWordWheel);
