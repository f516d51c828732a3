import type { Page } from '../../../core/game.ts';
import { messageOf } from '../../../core/wording.ts';
import { decodeList } from '../sharing/links.ts';
import { listToText } from '../sharing/list-writer.ts';
import { unsaved } from './draft.ts';
import { InkListEditor } from './editor.ts';
import type { WordList } from './lists.ts';
import { InkListShelf } from './shelf.ts';

/** The editor for a new list, or for the one that a link's `token` holds. */
export async function openEditor(token: string | undefined): Promise<Page> {
  if (token === undefined) return new InkListEditor('New list', unsaved);
  try {
    const { name, entries } = await decodeList(token);
    return new InkListEditor('Shared list', { name, text: listToText(entries) });
  } catch (error) {
    return new InkListShelf(messageOf(error));
  }
}

export function editList(list: WordList): Page {
  return new InkListEditor('Edit list', { name: list.name, text: listToText(list.entries) }, list);
}
