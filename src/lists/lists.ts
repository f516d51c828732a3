import * as v from 'valibot';
import type { Surroundings } from '../core/game.ts';
import { lettersOf } from '../core/letters.ts';
import type { Entry } from './entry.ts';

const bodySchema = v.object({
  entries: v.pipe(
    v.array(
      v.object({
        text: v.pipe(
          v.string(),
          v.check((text) => lettersOf(text) !== ''),
        ),
        clue: v.string(),
      }),
    ),
    v.nonEmpty(),
  ),
});

export interface WordList {
  readonly id: string;
  readonly name: string;
  readonly edited: number;
  readonly entries: readonly Entry[];
}

export const playRouteOf = (id: string): string => `lists/play/${encodeURIComponent(id)}`;

/** The player's lists, the latest edited first. */
export async function readLists({
  documents,
}: Pick<Surroundings, 'documents'>): Promise<WordList[]> {
  return (await documents())
    .flatMap(({ id, name, edited, body }) =>
      v.is(bodySchema, body) ? [{ id, name, edited, entries: body.entries }] : [],
    )
    .sort((a, b) => b.edited - a.edited);
}

/** The list that the last part of a route such as `#/lists/play/<id>` names. */
export async function listAt(
  around: Pick<Surroundings, 'documents' | 'route'>,
): Promise<WordList | undefined> {
  return (await readLists(around)).find(({ id }) => encodeURIComponent(id) === around.route[2]);
}
