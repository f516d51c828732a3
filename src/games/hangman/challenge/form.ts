import type { Page, Surroundings } from '../../../core/game.ts';
import { valueOf } from '../../../core/settings.ts';
import { button, noticeCard, paragraph, section } from '../../../ui/controls.ts';
import { html, send, setText } from '../../../ui/dom.ts';
import { labelled } from '../../../ui/inputs.ts';
import { PLAIN_TYPING } from '../../../ui/type-field.ts';
import { InkDrawing } from '../drawing.ts';
import type { Picture } from '../rules/rules.ts';
import { PICTURE } from '../settings.ts';
import { encodeChallenge } from './link.ts';
import { checkEntry } from '../../../lists/entry.ts';
import { BLANK_CHALLENGE, unsent } from '../../../lists/draft.ts';
import { pasteLinkButton } from '../../../lists/paste-link.ts';

/** Where a challenge is made. */
export class InkChallengeForm extends HTMLElement implements Page {
  readonly heading = 'Challenge a friend';
  readonly #text = html('input', { class: 'field', ...PLAIN_TYPING });
  readonly #clue = html('input', { class: 'field', autocomplete: 'off' });
  readonly #problem = html('p', { class: 'problem', role: 'alert' });
  readonly #pictures = new Map<Picture, HTMLInputElement>();

  constructor(notice?: string) {
    super();
    const hide = html('input', { type: 'checkbox' });
    this.#text.value = unsent.text;
    this.#clue.value = unsent.clue;
    hide.checked = unsent.isHidden;
    // Not a password field, which browsers would offer to remember.
    this.#text.classList.toggle('masked', unsent.isHidden);
    this.#text.addEventListener('input', () => setText(this.#problem, ''));
    const form = html(
      'form',
      { class: 'card' },
      labelled('Word or phrase', this.#text),
      html('label', { class: 'tick' }, hide, 'Hide it from onlookers'),
      labelled('Clue (optional)', this.#clue),
      html(
        'fieldset',
        { class: 'picture-choice' },
        html('legend', {}, 'Picture'),
        ...PICTURE.options.map((o) => this.#option(o.value, o.label)),
      ),
      this.#problem,
      html(
        'div',
        { class: 'actions' },
        button('button', () => this.#issue('link'), 'Share link'),
        html('button', { class: 'button primary' }, 'Play here'),
      ),
    );
    form.addEventListener('input', () => {
      this.#text.classList.toggle('masked', hide.checked);
      unsent.text = this.#text.value;
      unsent.clue = this.#clue.value;
      unsent.isHidden = hide.checked;
      unsent.picture = this.#picture();
    });
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#issue('here');
    });
    this.append(
      ...noticeCard(notice),
      form,
      section(
        'Been sent one?',
        paragraph('Paste the link here to play it in this app.'),
        pasteLinkButton(this),
      ),
    );
  }

  show({ settings }: Surroundings): void {
    const first = this.#pictures.get(unsent.picture ?? valueOf(PICTURE, settings));
    if (first && !this.#picture()) first.checked = true;
  }

  #option(picture: Picture, label: string): HTMLElement {
    const input = html('input', { type: 'radio', name: 'picture' });
    const drawing = new InkDrawing();
    drawing.show(picture, picture === 'gallows' ? 4 : 1);
    drawing.ariaHidden = 'true';
    this.#pictures.set(picture, input);
    return html('label', { class: 'tick' }, drawing, input, label);
  }

  #picture(): Picture | undefined {
    return [...this.#pictures].find(([, input]) => input.checked)?.[0];
  }

  #issue(way: 'here' | 'link'): void {
    const checked = checkEntry(this.#text.value, this.#clue.value);
    setText(this.#problem, 'problem' in checked ? checked.problem : '');
    if ('problem' in checked) return this.#text.focus();
    // The friend who is handed the device must not find the answer by going back.
    if (way === 'here') Object.assign(unsent, BLANK_CHALLENGE);
    const route = [
      'challenge',
      encodeChallenge({ ...checked.entry, picture: this.#picture() ?? 'gallows' }),
    ];
    const text = 'Can you guess my word? A Hangman challenge on Inkling:';
    send(
      this,
      way === 'here'
        ? { type: 'go', route, choice: 'again' }
        : { type: 'share', text, route, withCode: true },
    );
  }
}

customElements.define('ink-challenge-form', InkChallengeForm);
