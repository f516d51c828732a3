import type { Figure } from '../core/game.ts';
import { html, keepChildren, setAttributes, setText } from './dom.ts';

/** A row of labelled numbers, such as score and level. */
export class InkFigures extends HTMLElement {
  readonly #list = html('dl');
  readonly #items: HTMLElement[] = [];

  show(figures: readonly Figure[]): void {
    if (!this.#list.parentNode) this.append(this.#list);
    const create = (): HTMLElement => html('div', {}, html('dt'), html('dd'));
    const items = keepChildren(this.#list, this.#items, figures.length, create);
    figures.forEach(({ label, value }, index) => {
      const [term, definition] = items[index]?.children ?? [];
      if (!term || !definition) return;
      setText(term, label);
      setText(definition, value);
      setAttributes(definition, { 'data-figure': label.toLowerCase() });
    });
  }
}

customElements.define('ink-figures', InkFigures);
