import * as v from 'valibot';
import { lettersOf } from './letters.ts';

export interface ListEntry {
  readonly text: string;
  readonly clue: string;
}

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly edited: number;
  readonly entries: readonly ListEntry[];
}

/** How a list is stored. A later release may keep other kinds of `body` beside it. */
export const documentSchema = v.looseObject({
  id: v.pipe(v.string(), v.nonEmpty()),
  game: v.string(),
  name: v.string(),
  edited: v.number(),
  body: v.unknown(),
  /** The revisions that this one has replaced. */
  ancestors: v.optional(v.array(v.string())),
  /** How often it has been brought back after a deletion. */
  revivals: v.optional(v.number()),
});

export type SavedDocument = v.InferOutput<typeof documentSchema>;

/** Lists began as a part of Hangman, and the stored format still says so. */
export const LIST_KIND = 'hangman';

/** A deletion is one more edit of a document, which turns it into this kind. */
export const DELETED_KIND = 'deleted';

const textSchema = v.pipe(
  v.string(),
  v.check((text) => lettersOf(text) !== ''),
);
const entrySchema = v.object({ text: textSchema, clue: v.nullish(v.string(), '') });
const listSchema = v.object({
  ...documentSchema.entries,
  game: v.literal(LIST_KIND),
  body: v.object({ entries: v.pipe(v.array(entrySchema), v.nonEmpty()) }),
});

export function listIn(document: unknown): WordList | undefined {
  const result = v.safeParse(listSchema, document);
  if (!result.success) return undefined;
  const { id, name, edited, body } = result.output;
  return { id, name, edited, entries: body.entries };
}

/** Equal for two lists that a player could not tell apart. */
export function contentOf({ name, entries }: WordList): string {
  return JSON.stringify([name, ...entries.map(({ text, clue }) => [text, clue])]);
}

export function documentOf({ id, name, edited, entries }: WordList): SavedDocument {
  return { id, game: LIST_KIND, name, edited, body: { entries } };
}
