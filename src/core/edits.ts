import { DELETED_KIND, type SavedDocument } from './list.ts';
import { messages } from './messages.ts';
import { hashText } from './random.ts';

// What an edit notes as it is saved, so that `merge.ts` can later tell what it has replaced.

/** JSON with sorted keys: equal for equal data, however a file or an editor arranged it. */
export function canonical(value: unknown): string {
  return JSON.stringify([value], (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Another device's clock may be years ahead, so an edit is always dated after the one it replaces. */
export const editedAfter = (replaced: number | undefined, now: number): number =>
  Math.max(now, (replaced ?? -1) + 1);

/** A device that has missed more edits than this keeps its own version as a copy. */
const MOST_ANCESTORS = 100;

export const bare = (document: SavedDocument): SavedDocument => ({
  ...document,
  ancestors: undefined,
});

/** A copy, whose id has a dash, is named in the language of whichever device made it. */
function hashOf(document: SavedDocument): string {
  const name = document.id.includes('-') ? '' : document.name;
  return hashText(canonical({ ...bare(document), name })).toString(36);
}

/** Names one edit of a document, the same on every device. */
export const revisionOf = (document: SavedDocument): string =>
  `${document.edited}/${hashOf(document)}`;

/** `document`, noting that it has replaced `other` and all that `other` had replaced. */
export function succeeding(document: SavedDocument, other: SavedDocument): SavedDocument {
  const known = new Set(
    [document.ancestors ?? [], other.ancestors ?? [], revisionOf(other)].flat(),
  );
  known.delete(revisionOf(document));
  const ancestors = [...known].sort().sort((a, b) => parseFloat(a) - parseFloat(b));
  return known.size > 0 ? { ...document, ancestors: ancestors.slice(-MOST_ANCESTORS) } : document;
}

/** `edit` as the next version of `stored`, which it then outranks in every merge. */
export function editOf(stored: SavedDocument, edit: SavedDocument): SavedDocument {
  const { revivals } = stored;
  const edited = editedAfter(stored.edited, edit.edited);
  return succeeding({ ...edit, edited, ...(revivals ? { revivals } : {}) }, stored);
}

export const deletionOf = (stored: SavedDocument): SavedDocument =>
  editOf(stored, { id: stored.id, game: DELETED_KIND, name: '', edited: 0, body: null });

/** Outranks its deletion but keeps its time, which names the slot of a run through a list. */
export const revived = (document: SavedDocument, deletion: SavedDocument): SavedDocument =>
  succeeding({ ...document, revivals: (deletion.revivals ?? 0) + 1 }, deletion);

/** A displaced edit is kept under an id that is the same on every device. */
export function copyOf(displaced: SavedDocument): SavedDocument {
  const id = `${displaced.id}-${hashOf(displaced)}`;
  const copy = { ...displaced, id, name: messages.copyOf(displaced.name) };
  delete copy.ancestors;
  return copy;
}
