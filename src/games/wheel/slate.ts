import './slate.css';
import { iconButton } from '../../ui/controls.ts';
import { html, setAttributes, setHidden, setText } from '../../ui/dom.ts';
import { ICONS } from '../../ui/icons.ts';
import { pop, shake } from '../../ui/motion.ts';
import { type Verdict, VERDICT_TEXT } from './report.ts';

const VERDICT_MS = 1600;

/** Shows the word being spelled above the wheel, and then what came of it. */
export class InkSlate extends HTMLElement {
  readonly #word = html('strong', { translate: 'no' });
  readonly #note = html('span');
  readonly #pill = html('p', { 'aria-hidden': 'true', hidden: true }, this.#word, this.#note);
  readonly #clear: HTMLElement;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(clear: () => void) {
    super();
    this.#clear = iconButton('Clear', ICONS.close, clear);
    this.#clear.hidden = true;
  }

  connectedCallback(): void {
    this.append(this.#pill, this.#clear);
  }

  spell(word: string, canClear: boolean): void {
    this.#write(word, 'spelling', '');
    setHidden(this.#clear, !canClear);
  }

  /** For a word that waits for the word list. */
  wait(word: string): void {
    this.#write(word, 'waiting', 'Checking…');
  }

  judge(word: string, verdict: Verdict): void {
    // A late verdict must not wipe out the next word.
    if (this.dataset.verdict === 'spelling' && !this.#pill.hidden) return;
    this.#write(word, verdict, VERDICT_TEXT[verdict]);
    if (verdict === 'found' || verdict === 'bonus') pop(this.#pill);
    if (verdict === 'unknown') shake(this.#pill);
    this.#timer = setTimeout(() => (this.#pill.hidden = true), VERDICT_MS);
  }

  #write(word: string, verdict: string, note: string): void {
    clearTimeout(this.#timer);
    setText(this.#word, word.slice(0, 10).toUpperCase());
    setText(this.#note, note);
    setAttributes(this, { 'data-verdict': verdict });
    setHidden(this.#pill, word === '');
  }
}

customElements.define('ink-slate', InkSlate);
