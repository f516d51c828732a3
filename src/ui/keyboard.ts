import { ALPHABET } from '../core/letters.ts';
import type { Layout } from '../core/preferences.ts';
import { html, setAttributes } from './dom.ts';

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
    key.addEventListener('click', () => {
      this.dispatchEvent(new CustomEvent('ink-letter', { detail: letter, bubbles: true }));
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

customElements.define('ink-keyboard', InkKeyboard);
