import type { Page } from '../core/game.ts';
import { messageOf } from '../core/wording.ts';
import { decodeList } from './links.ts';
import { listToText } from './writer.ts';
import { unsaved } from './draft.ts';
import { InkListEditor } from './editor.ts';
import type { WordList } from './lists.ts';
import { InkSharedList } from './shared-list.ts';
import { InkListShelf } from './shelf.ts';

export const newList = (): Page => new InkListEditor('New list', unsaved);

export async function sharedList(token: string, saved: readonly WordList[]): Promise<Page> {
  try {
    return new InkSharedList(await decodeList(token), saved);
  } catch (error) {
    return new InkListShelf(messageOf(error));
  }
}

export function editList(list: WordList): Page {
  return new InkListEditor('Edit list', { name: list.name, text: listToText(list.entries) }, list);
}
