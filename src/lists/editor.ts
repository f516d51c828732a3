import { messageOf } from '../core/format.ts';
import type { WordList } from '../core/list.ts';
import { actions, aside, button, section } from '../ui/controls.ts';
import { fill, html, send, setText } from '../ui/dom.ts';
import { labelled } from '../ui/inputs.ts';
import { messages as uiMessages } from '../ui/messages.ts';
import { PLAIN_TYPING } from '../ui/type-field.ts';
import { defineView } from '../ui/view.ts';
import { flawOf, LONGEST_NAME, tidy } from './entry.ts';
import { messages } from './messages.ts';
import { InkListLayout, preview } from './preview.ts';
import { type Layout, type Reading, readList } from './reading/reader.ts';
import { NEW_LIST_DRAFT } from './shelf.ts';
import { listToText } from './writer.ts';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 200;

/** Types, pastes or corrects a list, with a preview of what was understood. */
export class InkListEditor extends HTMLElement {
  readonly #name = html('input', { class: 'field', autocomplete: 'off' });
  readonly #text = html('textarea', {
    class: 'field',
    rows: 6,
    wrap: 'off',
    placeholder: messages.example,
    ...PLAIN_TYPING,
  });
  readonly #status = html('p', { role: 'status' });
  readonly #preview = html('div', { class: 'shelf' });
  readonly #layout = new InkListLayout();
  readonly #problem = html('p', { class: 'problem', role: 'alert' });
  #list: WordList | undefined;
  #overrides: Partial<Layout> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  connectedCallback(): void {
    const form = html(
      'div',
      { class: 'card' },
      labelled(messages.name, this.#name),
      labelled(messages.words, this.#text),
      aside(messages.howToType),
    );
    form.addEventListener('input', () => {
      const value = { name: this.#name.value, text: this.#text.value };
      if (!this.#list) send(this, { type: 'draft', name: NEW_LIST_DRAFT, value });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#read(), PAUSE_MS);
    });
    this.#layout.addEventListener('ink-layout', ({ detail }) => {
      this.#overrides = { ...this.#overrides, ...detail };
      this.#read();
    });
    const buttons = actions(
      button('button', () => this.#leave(), uiMessages.cancel),
      button('button primary', () => this.#save(), messages.save),
    );
    this.replaceChildren(
      form,
      section(messages.preview, this.#status, this.#preview, this.#layout, this.#problem, buttons),
    );
  }

  show({
    draft,
    list,
  }: {
    draft: { name: string; text: string };
    list: WordList | undefined;
  }): void {
    // Once the editor is on the page, what is in it is newer than the draft.
    if (this.isConnected && list?.id === this.#list?.id) return;
    this.#list = list;
    this.#name.value = draft.name;
    this.#text.value = draft.text;
    this.#read();
  }

  #read(): Reading | undefined {
    clearTimeout(this.#timer);
    setText(this.#problem, '');
    try {
      const reading = readList(this.#text.value, this.#overrides);
      setText(this.#status, messages.understood(reading.entries.length, reading.problems.length));
      this.#name.placeholder = reading.title.slice(0, LONGEST_NAME) || messages.defaultName;
      this.#layout.show(reading);
      fill(this.#preview, ...preview(reading));
      return reading;
    } catch (error) {
      setText(this.#status, '');
      fill(this.#preview);
      setText(this.#problem, messageOf(error));
      return undefined;
    }
  }

  #save(): void {
    const shown = this.#status.textContent;
    const reading = this.#read();
    // Rows that would be left out must have been on show before they are.
    if (!reading || (reading.problems.length > 0 && shown !== this.#status.textContent)) return;
    const { entries } = reading;
    const name = tidy(this.#name.value) || this.#name.placeholder;
    const flaw = flawOf('name', name);
    if (flaw) return setText(this.#problem, messages.flaw(flaw));
    if (entries.length === 0) return setText(this.#problem, messages.nothingToSave);
    // A new edit starts the list over, which a look at it should not.
    if (name !== this.#list?.name || listToText(entries) !== listToText(this.#list.entries)) {
      send(this, { type: 'saveList', list: { name, entries }, replaces: this.#list });
    }
    this.#leave();
  }

  #leave(): void {
    if (!this.#list) send(this, { type: 'draft', name: NEW_LIST_DRAFT });
    send(this, { type: 'go', route: ['lists'], replaces: true });
  }
}

defineView('ink-list-editor', InkListEditor);
