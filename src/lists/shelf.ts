import type { Page, Surroundings } from '../core/game.ts';
import { counted, messageOf } from '../core/wording.ts';
import { button, link, noticeCard, paragraph, section } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { fill, handBackFocus, html, send, setText } from '../ui/dom.ts';
import { fileButton } from '../ui/inputs.ts';
import { LONGEST_NAME } from './entry.ts';
import { encodeList, LONGEST_LINK } from './links.ts';
import { readListFile } from './reading/file.ts';
import { listToCsv } from './writer.ts';
import { unsaved } from './draft.ts';
import { playRouteOf, readLists, type WordList } from './lists.ts';
import { pasteLinkButton } from './paste-link.ts';

/** Room in a link for the site's own address. */
const ADDRESS_LENGTH = 200;

/** The player's lists, and the ways to get one. */
export class InkListShelf extends HTMLElement implements Page {
  readonly heading = 'My word lists';
  readonly #problem = html('p', { class: 'problem', role: 'alert' });
  readonly #deleted = html('div', { class: 'shelf' });
  readonly #lists = html('div', { class: 'shelf' });
  #drawn: string | undefined;

  constructor(notice?: string) {
    super();
    const ways = [
      link('button primary', 'lists/new', 'New list'),
      fileButton('Import list', (file) => this.#attempt(this.#import(file))),
      pasteLinkButton(this),
    ];
    this.append(
      ...noticeCard(notice),
      html(
        'div',
        { class: 'card' },
        paragraph('Play Hangman with your own words, such as this week’s spelling list.'),
        html('div', { class: 'actions' }, ...ways),
        this.#problem,
      ),
      this.#deleted,
      this.#lists,
    );
  }

  show(around: Surroundings): void {
    void readLists(around).then((lists) => {
      const signature = lists.map(({ id, edited }) => `${id} ${edited}`).join();
      if (signature !== this.#drawn) fill(this.#lists, ...lists.map((list) => this.#card(list)));
      this.#drawn = signature;
    });
  }

  #card(list: WordList): HTMLElement {
    return section(
      list.name,
      html('p', { class: 'soft' }, counted(list.entries.length, 'entry', 'entries')),
      link('button primary', playRouteOf(list.id), 'Play'),
      html(
        'div',
        { class: 'actions list-tools' },
        link('chip', `lists/edit/${encodeURIComponent(list.id)}`, 'Edit'),
        button('chip', () => this.#attempt(this.#share(list)), 'Share'),
        button('chip', () => this.#export(list), 'Export'),
        button('chip', () => this.#delete(list), 'Delete'),
      ),
    );
  }

  #attempt(task: Promise<void>): void {
    setText(this.#problem, '');
    task.catch((error: unknown) => {
      setText(this.#problem, messageOf(error));
      this.#problem.scrollIntoView({ block: 'nearest' });
    });
  }

  async #import(file: File): Promise<void> {
    unsaved.text = await readListFile(file);
    unsaved.name = file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME);
    send(this, { type: 'go', route: ['lists', 'new'] });
  }

  async #share(list: WordList): Promise<void> {
    const token = await encodeList(list);
    if (token.length + ADDRESS_LENGTH <= LONGEST_LINK) {
      const text = `A word list for Inkling: ${list.name}`;
      send(this, { type: 'share', text, route: ['lists', 'shared', token], withCode: true });
      return;
    }
    openDialog(
      this,
      'Too long for a link',
      paragraph('Send this list as a file instead. “Import list” opens it on the other device.'),
      button('button primary', () => this.#export(list), 'Export as a file'),
    );
  }

  #export({ name, entries }: WordList): void {
    send(this, {
      type: 'download',
      file: new File([listToCsv(entries)], `${name}.csv`, { type: 'text/csv' }),
    });
  }

  #delete({ id, name, edited, entries }: WordList): void {
    const restore = (): void => {
      send(this, { type: 'keep', id, content: { name, edited, body: { entries } } });
      send(this, { type: 'say', text: `${name} is back.` });
      handBackFocus(row);
      row.remove();
    };
    const undo = button('button small', restore, 'Undo');
    const row = html('div', { class: 'card deleted' }, paragraph(`Deleted “${name}”.`), undo);
    this.#deleted.append(row);
    undo.focus();
    send(this, { type: 'keep', id, content: undefined });
    send(this, { type: 'say', text: `Deleted ${name}.` });
  }
}

customElements.define('ink-list-shelf', InkListShelf);
