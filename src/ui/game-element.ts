import type { GameView, Scene } from '../core/game.ts';
import type { Report } from '../core/intent.ts';
import { TEXT_FIELD } from '../core/preferences.ts';
import { fingerprint, type Move } from '../core/round.ts';
import { valueOf } from '../core/settings.ts';
import { button, iconButton } from './controls.ts';
import { confirm } from './dialog.ts';
import {
  type Child,
  fill,
  html,
  send,
  sendInput,
  setAttributes,
  setHidden,
  setText,
} from './dom.ts';
import { ICONS } from './icons.ts';
import { InkTypeField } from './type-field.ts';
import { type Keystroke, keystrokeOf } from './typing.ts';

/** A result ignores taps and keys for this long, so the one that ended the round cannot skip it. */
const SETTLE_MS = 450;
const TIP_MS = { least: 1200, perCharacter: 50 };

/** What every game's view does alike: typing, focus, short tips, and the turn to the result. */
export abstract class GameElement<State, Tally>
  extends HTMLElement
  implements GameView<State, Tally>
{
  /** The heading of the result, which takes the focus when a round ends. */
  protected readonly verdict = html('h2', { class: 'verdict', tabindex: -1 });
  /** The result, which takes the place of the controls. */
  protected readonly sheet = html('div', { class: 'sheet' });
  protected readonly field = new InkTypeField((text) => this.submit(text));
  readonly #tip = html('p', { class: 'tip', 'aria-hidden': 'true', hidden: true });
  #tipTimer: ReturnType<typeof setTimeout> | undefined;
  #sheetIsFor = '';
  #scene: Scene<State, Tally> | undefined;

  constructor() {
    super();
    // A pressed button never keeps the focus, or Enter and Space would press it again.
    this.addEventListener('mousedown', (event) => {
      const pressed = event.target instanceof Element ? event.target.closest('button') : null;
      if (!pressed || pressed.closest('dialog')) return;
      event.preventDefault();
      const focused = document.activeElement;
      if (focused !== this && !this.field.contains(focused)) this.focus({ preventScroll: true });
    });
    this.addEventListener('ink-letter', ({ detail }) => {
      this.press({ kind: 'letter', value: detail });
    });
  }

  connectedCallback(): void {
    this.classList.add('game');
    this.tabIndex = -1;
    this.append(this.#tip);
    document.addEventListener('keydown', this.#onKeyDown);
  }

  disconnectedCallback(): void {
    document.removeEventListener('keydown', this.#onKeyDown);
  }

  show(scene: Scene<State, Tally>): void {
    const before = this.#scene?.round;
    const { round } = scene;
    const focused = document.activeElement;
    this.#scene = scene;
    setAttributes(this, { 'data-outcome': round.end?.outcome });
    setHidden(this.field, !this.usesField || round.end !== undefined);
    this.render(scene);

    if (before?.id === round.id && round.end && !before.end) this.#conclude();
    else if ((before && before.id !== round.id) || isGone(focused)) this.takeFocus();
  }

  abstract react(report: Report, move: Move): void;

  protected get scene(): Scene<State, Tally> | undefined {
    return this.#scene;
  }

  protected abstract render(scene: Scene<State, Tally>): void;

  /** A key on the screen or on a keyboard, while the round is in play. */
  protected abstract press(keystroke: Keystroke): void;

  /** Text sent from the text field. */
  protected abstract submit(text: string): void;

  /** Shows the result of a round that is over. It is built once for each ending. */
  protected showSheet({ round }: Scene<State, Tally>, build: () => Child[]): void {
    const key = round.end ? fingerprint(round) : '';
    setHidden(this.sheet, !round.end);
    if (key !== this.#sheetIsFor) fill(this.sheet, ...(round.end ? build() : []));
    this.#sheetIsFor = key;
  }

  protected get usesField(): boolean {
    return this.#scene !== undefined && valueOf(TEXT_FIELD, this.#scene.settings);
  }

  protected takeFocus(): void {
    if (this.#scene?.round.end) this.verdict.focus({ preventScroll: true });
    else if (this.usesField) this.field.focus();
    else this.focus({ preventScroll: true });
  }

  /** A button, seen only when focused, that speaks the next of `lines` at each press. */
  protected readAloudButton(lines: () => readonly string[]): HTMLButtonElement {
    let next = 0;
    const read = (): void => {
      const all = lines();
      send(this, { type: 'say', text: all[next++ % all.length] ?? '' });
    };
    const control = button('button small unseen read-aloud', read, 'Read the board');
    control.addEventListener('blur', () => (next = 0));
    return control;
  }

  /** Shows a line over the board for a moment. */
  protected tip(text: string): void {
    setText(this.#tip, text);
    this.#tip.hidden = false;
    clearTimeout(this.#tipTimer);
    this.#tipTimer = setTimeout(
      () => (this.#tip.hidden = true),
      TIP_MS.least + text.length * TIP_MS.perCharacter,
    );
  }

  /** A tip that is also spoken, for input that never became a move. */
  protected advise(text: string): void {
    this.tip(text);
    send(this, { type: 'say', text });
  }

  protected giveUpButton(cost: () => string): HTMLButtonElement {
    const ask = (): void => {
      const question = { heading: 'Give up?', text: cost(), yes: 'Give up', no: 'Keep playing' };
      confirm(this, question, () => sendInput(this, 'give-up'));
    };
    return iconButton('Give up', ICONS.flag, ask);
  }

  #conclude(): void {
    for (const dialog of this.querySelectorAll('dialog')) dialog.close();
    this.#tip.hidden = true;
    this.toggleAttribute('data-settling', true);
    setTimeout(() => this.removeAttribute('data-settling'), SETTLE_MS);
    this.takeFocus();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const keystroke = keystrokeOf(event);
    if (!keystroke || !this.#scene) return;
    // Firefox would start a search on a letter.
    event.preventDefault();
    if (this.#scene.round.end) {
      if (keystroke.kind === 'enter' && !this.hasAttribute('data-settling')) {
        this.querySelector<HTMLElement>('[data-default]')?.click();
      }
    } else if (keystroke.kind === 'foreign') {
      this.advise('Use the letters A to Z.');
    } else {
      // Whoever types is talking to the board, so the next Enter belongs to it too.
      if (keystroke.kind === 'letter' && document.activeElement !== this) {
        this.focus({ preventScroll: true });
      }
      this.press(keystroke);
    }
  };
}

/** Whether a redraw has removed or hidden the control that had the focus. */
function isGone(element: Element | null): boolean {
  return element !== null && (!element.isConnected || element.closest('[hidden]') !== null);
}
