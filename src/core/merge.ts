import { bare, canonical, copyOf, revisionOf, succeeding } from './edits.ts';
import { DELETED_KIND, type SavedDocument } from './list.ts';
import type { Round } from './round.ts';

// Each merge picks by a total order, so that neither the order of imports nor repeating one matters.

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
