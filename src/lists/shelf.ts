import { messageOf } from '../core/format.ts';
import type { WordList } from '../core/list.ts';
import { actions, aside, button, link, noticeCard, paragraph, section } from '../ui/controls.ts';
import { openDialog } from '../ui/dialog.ts';
import { fill, handBackFocus, html, send, setOptionalText, setText } from '../ui/dom.ts';
import { fileButton } from '../ui/inputs.ts';
import { messages as uiMessages } from '../ui/messages.ts';
import { defineView } from '../ui/view.ts';
import { LONGEST_NAME } from './entry.ts';
import { encodeList } from './links.ts';
import { messages } from './messages.ts';
import { pasteLinkButton } from './paste-link.ts';
import { LONGEST_LINK } from './token.ts';
import { listToCsv } from './writer.ts';

/** Room in a link for the site's own address. */
const ADDRESS_LENGTH = 200;

export const NEW_LIST_DRAFT = 'list';

export const routeTo = (action: 'play' | 'edit', { id }: WordList): string =>
  `lists/${action}/${encodeURIComponent(id)}`;

/** The player's lists, and the ways to get one. */
export class InkListShelf extends HTMLElement {
  readonly #notice = noticeCard();
  readonly #problem = html('p', { class: 'problem', role: 'alert' });
  readonly #deleted = html('div', { class: 'shelf' });
  readonly #lists = html('div', { class: 'shelf' });
  #shown = '';

  connectedCallback(): void {
    const ways = actions(
      link('button primary', 'lists/new', messages.newList),
      fileButton(messages.importList, (file) => this.#attempt(this.#import(file))),
      pasteLinkButton(this),
    );
    const intro = html(
      'div',
      { class: 'card' },
      paragraph(messages.invitation),
      ways,
      this.#problem,
    );
    this.replaceChildren(this.#notice, intro, this.#deleted, this.#lists);
  }

  show({ lists, notice }: { lists: readonly WordList[]; notice: string | undefined }): void {
    setOptionalText(this.#notice, notice);
    const edits = lists.map(({ id, edited }) => `${id} ${edited}`).join();
    if (edits !== this.#shown) fill(this.#lists, ...lists.map((list) => this.#card(list)));
    this.#shown = edits;
  }

  #card(list: WordList): HTMLElement {
    return section(
      list.name,
      aside(messages.entries(list.entries.length)),
      link('button primary', routeTo('play', list), messages.play),
      html(
        'div',
        { class: 'actions list-tools' },
        link('chip', routeTo('edit', list), messages.edit),
        button('chip', () => this.#attempt(this.#share(list)), uiMessages.share),
        button('chip', () => this.#export(list), messages.export),
        button('chip', () => this.#delete(list), messages.delete),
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
    const { readListFile } = await import('./reading/file.ts');
    const name = file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME);
    send(this, {
      type: 'draft',
      name: NEW_LIST_DRAFT,
      value: { name, text: await readListFile(file) },
    });
    send(this, { type: 'go', route: ['lists', 'new'] });
  }

  async #share(list: WordList): Promise<void> {
    const token = await encodeList(list);
    if (token.length + ADDRESS_LENGTH <= LONGEST_LINK) {
      send(this, {
        type: 'share',
        text: messages.shareText(list.name),
        route: ['lists', 'shared', token],
        withCode: true,
      });
    } else {
      const offer = button('button primary', () => this.#export(list), messages.exportAsFile);
      openDialog(this, messages.tooLongForLink, paragraph(messages.sendAsFile), offer);
    }
  }

  #export({ name, entries }: WordList): void {
    send(this, {
      type: 'download',
      file: new File([listToCsv(entries)], `${name}.csv`, { type: 'text/csv' }),
    });
  }

  #delete(list: WordList): void {
    const restore = (): void => {
      send(this, { type: 'restoreList', list });
      send(this, { type: 'say', text: messages.restored(list.name) });
      handBackFocus(row);
      row.remove();
    };
    const undo = button('button small', restore, messages.undo);
    const row = html(
      'div',
      { class: 'card deleted' },
      paragraph(messages.deleted(list.name)),
      undo,
    );
    this.#deleted.append(row);
    undo.focus();
    send(this, { type: 'deleteList', id: list.id });
    send(this, { type: 'say', text: messages.deleted(list.name) });
  }
}

defineView('ink-list-shelf', InkListShelf);
