import type { Page } from '../core/game.ts';
import { randomId } from '../core/random.ts';
import { counted, messageOf } from '../core/wording.ts';
import { button, section } from '../ui/controls.ts';
import { fill, html, send, setText } from '../ui/dom.ts';
import { labelled } from '../ui/inputs.ts';
import { PLAIN_TYPING } from '../ui/type-field.ts';
import { flawOf, LONGEST_NAME, tidy } from './entry.ts';
import { type Layout, type Reading, readList } from './reading/reader.ts';
import { listToText } from './writer.ts';
import type { Draft } from './draft.ts';
import type { WordList } from './lists.ts';
import { layoutControls, preview } from './preview.ts';

/** The preview waits for a pause in the typing. */
const PAUSE_MS = 200;

/** Types, pastes or corrects a list, with a preview of what was understood. */
export class InkListEditor extends HTMLElement implements Page {
  readonly heading: string;
  readonly #draft: Draft;
  readonly #saved: WordList | undefined;
  readonly #name = html('input', { class: 'field', autocomplete: 'off' });
  readonly #text = html('textarea', {
    class: 'field',
    rows: 6,
    wrap: 'off',
    placeholder: 'otter\nbadger, digs tunnels',
    ...PLAIN_TYPING,
  });
  readonly #status = html('p', { role: 'status' });
  readonly #preview = html('div', { class: 'shelf' });
  readonly #layout = layoutControls((change) => {
    this.#overrides = { ...this.#overrides, ...change };
    this.#read();
  });
  readonly #problem = html('p', { class: 'problem', role: 'alert' });
  #overrides: Partial<Layout> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(heading: string, draft: Draft, saved?: WordList) {
    super();
    this.heading = heading;
    this.#draft = draft;
    this.#saved = saved;
    this.#name.value = draft.name;
    this.#text.value = draft.text;
    this.#name.addEventListener('input', () => (draft.name = this.#name.value));
    this.#text.addEventListener('input', () => {
      draft.text = this.#text.value;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#read(), PAUSE_MS);
    });
    this.append(
      html(
        'div',
        { class: 'card' },
        labelled('Name', this.#name),
        labelled('Words', this.#text),
        html(
          'p',
          { class: 'soft' },
          'One a line, with a clue after a comma if you like. Cells pasted from a spreadsheet work too.',
        ),
      ),
      section(
        'Preview',
        this.#status,
        this.#preview,
        this.#layout.element,
        this.#problem,
        html(
          'div',
          { class: 'actions' },
          button('button', () => this.#leave(), 'Cancel'),
          button('button primary', () => this.#save(), 'Save list'),
        ),
      ),
    );
    this.#read();
  }

  show(): void {
    // Nothing outside the editor changes what it shows.
  }

  #read(): Reading | undefined {
    clearTimeout(this.#timer);
    setText(this.#problem, '');
    try {
      const reading = readList(this.#draft.text, this.#overrides);
      const { entries, problems, title } = reading;
      const unused =
        problems.length > 0 ? `, and ${counted(problems.length, 'row')} that cannot be used` : '';
      setText(this.#status, `${counted(entries.length, 'entry', 'entries')}${unused}.`);
      this.#name.placeholder = title.slice(0, LONGEST_NAME) || 'My list';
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
    const name = tidy(this.#name.value) || this.#name.placeholder;
    const flaw = flawOf(name, LONGEST_NAME);
    if (flaw) return setText(this.#problem, `The name ${flaw}.`);
    if (reading.entries.length === 0)
      return setText(this.#problem, 'There is no word to save yet.');
    const { entries } = reading;
    // A new edit starts the list over, which a look at it should not.
    if (name !== this.#saved?.name || listToText(entries) !== listToText(this.#saved.entries)) {
      const id = this.#saved?.id ?? randomId(Math.random);
      send(this, { type: 'keep', id, content: { name, body: { entries } } });
    }
    this.#leave();
  }

  #leave(): void {
    Object.assign(this.#draft, { name: '', text: '' });
    send(this, { type: 'go', route: ['lists'], replaces: true });
  }
}

customElements.define('ink-list-editor', InkListEditor);
