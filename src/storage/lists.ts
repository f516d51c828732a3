import { type Choices, contentOf, documentOf, listIn, type WordList } from '../core/list.ts';
import { copyOf, editedAfter } from '../core/merge.ts';
import type { Tables } from './database.ts';

export async function readLists(tables: Tables): Promise<WordList[]> {
  const documents = [...(await tables.all('documents')).values()];
  return documents.flatMap((document) => listIn(document) ?? []);
}

/** `basis` is the list as it was when the edit began. An edit made since is kept as a copy. */
export async function writeList(
  tables: Tables,
  list: WordList,
  basis: WordList | undefined,
): Promise<void> {
  const lists = await readLists(tables);
  const stored = lists.find(({ id }) => id === list.id);
  const content = contentOf(list);
  if ((stored ? [stored] : lists).some((other) => contentOf(other) === content)) return;
  if (stored && stored.edited !== basis?.edited) {
    const copy = copyOf(documentOf(stored));
    await tables.put('documents', copy.id, copy);
  }
  await tables.put(
    'documents',
    list.id,
    documentOf({ ...stored, ...list, edited: editedAfter(stored?.edited, list.edited) }),
  );
}

export async function writeChoices(
  tables: Tables,
  id: string,
  choices: Choices,
  now: number,
): Promise<void> {
  const list = listIn(await tables.get('documents', id));
  if (!list) return;
  const edited = editedAfter(list.edited, now);
  await tables.put('documents', id, documentOf({ ...list, choices, edited }));
}
