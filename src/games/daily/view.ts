import './view.css';
import type { Report } from '../../core/intent.ts';
import { lettersOf } from '../../core/letters.ts';
import { LAYOUT } from '../../core/preferences.ts';
import { type Move, secondsPlayed } from '../../core/round.ts';
import { valueOf } from '../../core/settings.ts';
import { formatDuration } from '../../core/wording.ts';
import { button, iconLink } from '../../ui/controls.ts';
import { fill, html, sendInput, setAttributes, setHidden, setText } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { GameElement } from '../../ui/game-element.ts';
import { guessMarks } from '../../ui/guess-marks.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { InkKeyboard } from '../../ui/keyboard.ts';
import { shake } from '../../ui/motion.ts';
import type { InkTile } from '../../ui/tile.ts';
import type { Keystroke } from '../../ui/typing.ts';
import { InkWord } from '../../ui/word.ts';
import { cellsOf, type DailyScene, marksOf } from './board.ts';
import { detailOf, InkDailyResult, toToday, verdictOf, yesterdayLink } from './result.ts';
import { nextBlank } from './rules/draft.ts';
import { isNearlyUncovered, SIGNS, type State } from './rules/rules.ts';
import { numberOf } from './rules/schedule.ts';
import type { Tally } from './rules/scoring.ts';
import { SHOW_CLOCK } from './settings.ts';

const CALENDAR = 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4';
/** One row of marks fits the narrowest screen; the keys show the rest. */
const MOST_MARKS = 10;

export class InkDaily extends GameElement<State, Tally> {
  readonly #figures = new InkFigures();
  readonly #category = html('p', { class: 'chip tinted' });
  readonly #offer = html('span', { class: 'offer' });
  readonly #topic = html(
    'div',
    { class: 'topic' },
    iconLink('Archive and practice', CALENDAR, 'daily/archive'),
    html('div', {}, this.#category, this.#offer),
    this.giveUpButton(() => 'It counts as not solved, and shows the phrase.'),
  );
  readonly #detail = html('p', { class: 'soft' });
  readonly #ending = html('div', { class: 'ending' }, this.verdict, this.#detail);
  readonly #word = new InkWord();
  readonly #meaning = html('p', { class: 'meaning' });
  readonly #marks = html('div', { class: 'marks' });
  readonly #rule = html('p');
  readonly #cancel = button('chip', { type: 'input', input: { kind: 'escape' } }, 'Cancel');
  readonly #advice = html('div', { class: 'advice' }, this.#rule, this.#cancel);
  readonly #solve = button('key wide solve', { type: 'input', input: { kind: 'enter' } });
  readonly #solveByField = button('button', () => this.#startSolvingByField(), 'Solve');
  readonly #keyboard = new InkKeyboard();
  readonly #result = new InkDailyResult();
  #clock: ReturnType<typeof setInterval> | undefined;
  #offeredFor = '';

  constructor() {
    super();
    const erase = button(
      'key wide',
      { type: 'input', input: { kind: 'backspace' } },
      icon(ICONS.backspace),
    );
    erase.ariaLabel = 'Backspace';
    this.#keyboard.corners = [this.#solve, erase];
    this.#result.className = 'sheet';
    this.#word.addEventListener('click', ({ target }) => {
      const blank = this.#blanks().findIndex((tile) => tile === target);
      if (blank >= 0) sendInput(this, 'point', String(blank));
    });
  }

  override connectedCallback(): void {
    this.replaceChildren(
      html('div', { class: 'heading' }, this.#figures, this.#topic),
      html('div', { class: 'puzzle' }, this.#ending, this.#word, this.#meaning),
      html(
        'div',
        { class: 'controls' },
        this.#marks,
        this.#advice,
        this.#keyboard,
        this.field,
        this.#result,
      ),
      this.readAloudButton(() => this.#word.spoken),
    );
    this.#clock = setInterval(() => this.#tick(), 1000);
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    clearInterval(this.#clock);
    super.disconnectedCallback();
  }

  react({ cue, text }: Report, move: Move): void {
    if (cue === 'miss' || cue === 'loss') shake(this.#word);
    const isRefusal = !cue && (move.startsWith(SIGNS.check) || /^[a-z]$/.test(move));
    if (isRefusal) this.tip(text);
  }

  protected press(keystroke: Keystroke): void {
    sendInput(this, keystroke.kind, keystroke.kind === 'letter' ? keystroke.value : undefined);
  }

  protected submit(text: string): void {
    const letters = lettersOf(text);
    if (letters === '') this.advise('Type a letter from A to Z, or the whole phrase.');
    else
      sendInput(this, letters.length > 1 || this.scene?.state.draft ? 'phrase' : 'letter', letters);
  }

  protected render(scene: DailyScene): void {
    const { state, settings, round } = scene;
    const { draft, puzzle, guesses } = state;
    const isOver = round.end !== undefined;
    this.#word.show(cellsOf(state));
    const cursor = draft && this.#blanks()[nextBlank(draft)];
    for (const tile of this.#word.tiles) tile.toggleAttribute('data-cursor', tile === cursor);
    setText(this.#category, puzzle.category);
    fill(this.#marks, guessMarks(marksOf(state).slice(-MOST_MARKS)));
    this.#keyboard.show(valueOf(LAYOUT, settings), guesses, lettersOf(puzzle.text));
    this.#renderMode(state);
    this.#renderOffer(scene);

    for (const part of [this.#figures, this.#topic, this.#marks, this.#advice])
      setHidden(part, isOver);
    for (const part of [this.#ending, this.#meaning, this.#result]) setHidden(part, !isOver);
    setHidden(this.#keyboard, isOver || this.usesField);
    setText(this.#meaning, isOver ? puzzle.meaning : '');
    if (!isOver) {
      this.#result.clear();
      return this.#tick();
    }
    this.#figures.replaceChildren();
    setText(this.verdict, verdictOf(state));
    setText(this.#detail, detailOf(state));
    this.#result.show(scene);
  }

  #blanks(): InkTile[] {
    return this.#word.tiles.filter(({ dataset }) => dataset.state !== 'shown');
  }

  #renderMode(state: State): void {
    const { draft } = state;
    const mode = draft
      ? draft.isRejected
        ? 'wrong'
        : 'solving'
      : isNearlyUncovered(state)
        ? 'urgent'
        : 'guessing';
    const rules = {
      guessing: 'Solve it before the last letter is uncovered',
      urgent: 'Solve now! Uncovering the last letter loses.',
      solving: 'Fill the blanks, then check. Typing is free.',
      wrong: 'Not quite. That cost a guess: try again.',
    };
    setAttributes(this, { 'data-mode': mode });
    setText(this.#rule, rules[mode]);
    setText(this.#solve, draft ? 'Check' : 'Solve');
    setHidden(this.#cancel, !draft);
    setHidden(this.#solveByField, draft !== undefined);
    if (draft) this.field.describe('The whole phrase', 'Check', this.#solveByField);
    else this.field.describe('Your letter', 'Guess', this.#solveByField);
  }

  /** Points to the new day after midnight, or back to a round that midnight overtook. */
  #renderOffer(scene: DailyScene): void {
    const { round, state, today } = scene;
    if (this.#offeredFor === `${round.id} ${today}`) return;
    this.#offeredFor = `${round.id} ${today}`;
    const isOvertaken =
      round.start.date < today &&
      state.puzzle.date !== undefined &&
      !scene.summary.tally.days.has(today);
    fill(this.#offer, isOvertaken && button('chip', toToday(scene), 'Today’s phrase'));
    if (state.puzzle.date !== today) return;
    void yesterdayLink(scene).then((offer) => offer && fill(this.#offer, offer));
  }

  #startSolvingByField(): void {
    sendInput(this, 'enter');
    this.takeFocus();
  }

  #tick(): void {
    if (!this.scene) return;
    const { round, state, settings } = this.scene;
    if (round.end) return this.#result.tick();
    const { date, par } = state.puzzle;
    const time = { label: 'Time', value: formatDuration(secondsPlayed(round, Date.now())) };
    this.#figures.show([
      date === undefined
        ? { label: 'Mode', value: 'Practice' }
        : { label: 'No.', value: String(numberOf(date)) },
      { label: 'Guesses', value: String(state.guesses.length) },
      { label: 'Par', value: String(par.length) },
      ...(valueOf(SHOW_CLOCK, settings) ? [time] : []),
    ]);
  }
}

customElements.define('ink-daily', InkDaily);
