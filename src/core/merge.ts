import { DELETED_KIND, type SavedDocument } from './list.ts';
import { messages } from './messages.ts';
import { hashText } from './random.ts';
import type { Round } from './round.ts';

// Each merge picks by a total order, so that neither the order of imports nor repeating one matters.

/** JSON with sorted keys: equal for equal data, however a file or an editor arranged it. */
export function canonical(value: unknown): string {
  return JSON.stringify([value], (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Settles a tie the same way on every device. */
export function either<Value>(ours: Value, theirs: Value): Value {
  return canonical(theirs) > canonical(ours) ? theirs : ours;
}

export function newerEdit<Edit extends { edited: number }>(ours: Edit, theirs: Edit): Edit {
  if (ours.edited === theirs.edited) return either(ours, theirs);
  return ours.edited > theirs.edited ? ours : theirs;
}

const standing = ({ end }: Round): number => (!end ? 0 : end.outcome === 'won' ? 2 : 1);

/**
 * Merges two copies of a round: a win over a loss over an unfinished one, then the longer streak,
 * the earlier end and more moves. Gives `ours` itself if it has nothing to learn.
 */
export function mergeRounds(ours: Round, theirs: Round): Round {
  const lead =
    standing(ours) - standing(theirs) ||
    (ours.end?.streak ?? 0) - (theirs.end?.streak ?? 0) ||
    (theirs.end?.time ?? 0) - (ours.end?.time ?? 0) ||
    ours.moves.length - theirs.moves.length;
  if (lead !== 0) return lead > 0 ? ours : theirs;

  const [our, their] = [ours, theirs].map((round) => canonical({ ...round, notes: undefined }));
  if (our !== their) return (our ?? '') > (their ?? '') ? ours : theirs;

  const notes = new Map(Object.entries(ours.notes ?? {}));
  for (const [key, note] of Object.entries(theirs.notes ?? {})) {
    notes.set(key, notes.has(key) ? either(notes.get(key), note) : note);
  }
  const merged = Object.fromEntries(notes);
  return canonical(merged) === canonical(ours.notes ?? {}) ? ours : { ...ours, notes: merged };
}

/** Another device's clock may be years ahead, so an edit is always dated after the one it replaces. */
export const editedAfter = (replaced: number | undefined, now: number): number =>
  Math.max(now, (replaced ?? -1) + 1);

/** A device that has missed more edits than this keeps its own version as a copy. */
const MOST_ANCESTORS = 100;

const bare = (document: SavedDocument): SavedDocument => ({ ...document, ancestors: undefined });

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

/**
 * The newer edit keeps the id. The other becomes a copy unless the newer one has replaced it
 * already, so a time decides which is called the copy, and never what is thrown away.
 */
export function mergeDocuments(ours: SavedDocument, theirs: SavedDocument): SavedDocument[] {
  const our = bare(ours);
  const lead = (ours.revivals ?? 0) - (theirs.revivals ?? 0);
  const isOursNewer = lead === 0 ? newerEdit(our, bare(theirs)) === our : lead > 0;
  const [newer, older] = isOursNewer ? [ours, theirs] : [theirs, ours];
  const isSettled = [revisionOf(newer), ...(newer.ancestors ?? [])].includes(revisionOf(older));
  const kept = succeeding(newer, older);
  return isSettled || older.game === DELETED_KIND ? [kept] : [kept, copyOf(older)];
}
