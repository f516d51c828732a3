import './lists.css';
import * as v from 'valibot';
import { messageOf } from '../core/format.ts';
import type { GameContext } from '../core/game.ts';
import type { WordList } from '../core/list.ts';
import type { Page } from '../core/view.ts';
import { viewData } from '../ui/view.ts';
import { decodeList } from './links.ts';
import { messages } from './messages.ts';
import { InkListShelf, NEW_LIST_DRAFT } from './shelf.ts';
import { listToText } from './writer.ts';

const draftSchema = v.fallback(v.object({ name: v.string(), text: v.string() }), {
  name: '',
  text: '',
});

/** The list that the last part of a route such as `#/lists/play/<id>` names. */
export async function listAt({ route, saved }: GameContext): Promise<WordList | undefined> {
  return (await saved.lists()).find(({ id }) => encodeURIComponent(id) === route[2]);
}

/** What a route under `#/lists` shows, unless it is a list being played. */
export async function openListPage(context: GameContext): Promise<Page> {
  const [, action, ...rest] = context.route;
  const lists = await context.saved.lists();
  const shelf = (notice?: string): Page => ({
    heading: messages.shelf,
    view: viewData(InkListShelf, { lists, notice }),
  });

  if (action === 'shared') {
    const { InkSharedList } = await import('./shared-list.ts');
    return decodeList(rest.join('')).then(
      (list) => ({
        heading: messages.sharedList,
        parent: ['lists'],
        view: viewData(InkSharedList, { list, saved: lists }),
      }),
      (error: unknown) => shelf(messageOf(error)),
    );
  }
  const list = await listAt(context);
  if (action !== 'new' && !(action === 'edit' && list)) {
    return shelf(action === 'edit' || action === 'play' ? messages.noSuchList : undefined);
  }
  const { InkListEditor } = await import('./editor.ts');
  const draft = list
    ? { name: list.name, text: listToText(list.entries) }
    : v.parse(draftSchema, await context.saved.draft(NEW_LIST_DRAFT));
  return {
    heading: list ? messages.editList : messages.newList,
    parent: ['lists'],
    view: viewData(InkListEditor, { draft, list }),
  };
}
