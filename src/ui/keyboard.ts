import { ALPHABET } from '../core/letters.ts';
import type { Layout } from '../core/preferences.ts';
import { html, setAttributes } from './dom.ts';
import { animate } from './motion.ts';

const ROWS: Record<Layout, readonly string[]> = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  abc: ['abcdefghij', 'klmnopqrs', 'tuvwxyz'],
};

declare global {
  interface HTMLElementEventMap {
    'ink-letter': CustomEvent<string>;
  }
}

/** The on-screen keys. Pressing one sends `ink-letter`. */
export class InkKeyboard extends HTMLElement {
  /** Buttons to stand on either side of the bottom row. Set them before the first `show`. */
  corners: readonly [HTMLElement, HTMLElement] | undefined;
  #layout: Layout | undefined;
  readonly #keys = new Map([...ALPHABET].map((letter) => [letter, this.#createKey(letter)]));

  show(layout: Layout, tried: string, hits: string): void {
    if (layout !== this.#layout) this.#arrange(layout);
    for (const [letter, key] of this.#keys) {
      const state = !tried.includes(letter) ? 'unused' : hits.includes(letter) ? 'hit' : 'miss';
      const name = letter.toUpperCase() + (state === 'unused' ? '' : `, ${state}`);
      setAttributes(key, { 'data-state': state, 'aria-label': name });
    }
  }

  #createKey(letter: string): HTMLButtonElement {
    const attributes = { type: 'button', class: 'key', 'data-key': letter };
    const key = html('button', attributes, letter.toUpperCase());
    const press = (): void => {
      this.dispatchEvent(new CustomEvent('ink-letter', { detail: letter, bubbles: true }));
    };
    key.addEventListener('click', press);
    // Browsers make no click of a touch that overlaps another, as those of two quick thumbs do.
    key.addEventListener('touchend', (event) => {
      if (!endsWithin(event, key)) return;
      event.preventDefault();
      animate(key, { translate: ['0 2px', '0 0'] }, { duration: 120, easing: 'ease-in' });
      press();
    });
    return key;
  }

  #arrange(layout: Layout): void {
    this.#layout = layout;
    const rows = ROWS[layout].map((letters) =>
      html('div', { class: 'key-row' }, ...[...letters].map((letter) => this.#keys.get(letter))),
    );
    if (this.corners) {
      rows.at(-1)?.prepend(this.corners[0]);
      rows.at(-1)?.append(this.corners[1]);
    }
    setAttributes(this, { role: 'group', 'aria-label': 'Keyboard', translate: 'no' });
    this.replaceChildren(...rows);
  }
}

/** A touch that slid off its key, or that became a scroll or a pinch, presses nothing. */
function endsWithin({ cancelable, changedTouches }: TouchEvent, key: Element): boolean {
  const { left, top, right, bottom } = key.getBoundingClientRect();
  const isWithin = ({ clientX: x, clientY: y }: Touch): boolean =>
    x >= left && x <= right && y >= top && y <= bottom;
  return cancelable && [...changedTouches].some(isWithin);
}

customElements.define('ink-keyboard', InkKeyboard);
