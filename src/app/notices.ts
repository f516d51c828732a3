import { button, iconButton } from '../ui/controls.ts';
import { handBackFocus, html } from '../ui/dom.ts';
import { ICONS } from '../ui/icons.ts';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Goes away by itself, and lets taps through meanwhile. */
  readonly brief?: boolean;
}

const BRIEF_MS = 3500;

function withdraw(notice: HTMLElement): void {
  handBackFocus(notice);
  notice.remove();
}

/** Messages from the app as a whole. They float below the bar, clear of the board and keys. */
export class InkNotices extends HTMLElement {
  readonly #shown = new Map<string, HTMLElement>();

  connectedCallback(): void {
    this.setAttribute('role', 'status');
  }

  /** A topic has one notice at a time. */
  show(topic: string, { text, action, brief = false }: Notice): void {
    this.hide(topic);
    const dismiss = (): void => withdraw(notice);
    const notice = html(
      'div',
      { class: brief ? 'notice brief' : 'notice' },
      html('p', {}, text),
      action && button('button small', action.run, action.label),
      !brief && iconButton('Dismiss', ICONS.close, dismiss),
    );
    this.#shown.set(topic, this.appendChild(notice));
    if (brief) setTimeout(dismiss, BRIEF_MS);
  }

  hide(topic: string): void {
    const notice = this.#shown.get(topic);
    if (notice) withdraw(notice);
    this.#shown.delete(topic);
  }
}

customElements.define('ink-notices', InkNotices);
