import * as v from 'valibot';

/** Something that a player made for a game, such as a word list. The game checks its `body`. */
export const documentSchema = v.looseObject({
  id: v.pipe(v.string(), v.nonEmpty()),
  game: v.string(),
  name: v.string(),
  edited: v.number(),
  body: v.unknown(),
});

export type SavedDocument = v.InferOutput<typeof documentSchema>;
