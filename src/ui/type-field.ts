import { html, setText, uniqueId } from './dom.ts';

/** Keeps a phone from correcting, capitalising or remembering what is typed. */
export const PLAIN_TYPING = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: 'false',
} as const;

/** A labelled text field that stands in for the keys. Nothing counts until it is sent. */
export class InkTypeField extends HTMLElement {
  readonly #input = html('input', {
    id: uniqueId(),
    class: 'field',
    ...PLAIN_TYPING,
    enterkeyhint: 'go',
  });
  readonly #label = html('label', { for: this.#input.id });
  readonly #send = html('button', { class: 'button primary' });
  readonly #form = html('form', {}, this.#label, this.#input, this.#send);

  constructor(submit: (text: string) => void) {
    super();
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      const text = this.#input.value;
      this.#input.value = '';
      submit(text);
    });
  }

  /** Names the field and its button. A further button, if given, stands beside them. */
  describe(label: string, action: string, beside?: HTMLElement): void {
    setText(this.#label, label);
    setText(this.#send, action);
    if (beside && !beside.parentNode) this.#form.append(beside);
    if (!this.#form.parentNode) this.append(this.#form);
  }

  override focus(): void {
    this.#input.focus();
  }
}

customElements.define('ink-type-field', InkTypeField);
