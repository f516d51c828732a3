import * as v from 'valibot';
import { either } from './merge.ts';
import type { RankingRecord } from './ranking.ts';

/** Who a person is to the ranking and to leagues. Linked devices share it, so they count once. */
export const playerSchema = v.looseObject({
  id: v.optional(v.string()),
  agreed: v.optional(v.boolean()),
  /** How often the consent has changed. It orders the answers without a clock. */
  turn: v.number(),
  /** The ids that the player has had deleted, which no device may bring back. */
  deleted: v.array(v.string()),
});

export type Player = v.InferOutput<typeof playerSchema>;

/** Takes in what this device's own record says. Gives `last` itself if that is nothing new. */
export function playerAfter(last: Player, { id, agreed }: RankingRecord): Player {
  if (id === last.id && agreed === last.agreed) return last;
  const deleted = last.id === undefined || last.id === id ? [] : [last.id];
  const turn = last.turn + Number(agreed !== last.agreed);
  return { ...last, id, agreed, turn, deleted: [...last.deleted, ...deleted].sort() };
}

/** The least id stands, and the latest consent. Of two answers in one turn, a no stands. */
export function mergePlayers(ours: Player, theirs: Player): Player {
  const deleted = [...new Set([...ours.deleted, ...theirs.deleted])].sort();
  const [id] = [ours.id, theirs.id].filter((each) => each && !deleted.includes(each)).sort();
  const lead = ours.turn - theirs.turn || Number(theirs.agreed) - Number(ours.agreed);
  const latest = lead ? (lead > 0 ? ours : theirs) : either(ours, theirs);
  // A yes goes with an id, so it falls if that id has been deleted.
  const agreed = latest.agreed && id !== undefined;
  return { ...ours, ...theirs, ...latest, id, agreed, deleted };
}
