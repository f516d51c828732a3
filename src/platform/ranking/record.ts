import * as v from 'valibot';
import { dateSchema } from '../../core/round.ts';
import type { Tables } from '../../storage/database.ts';
import { standingSchema } from './api.ts';

const ticketSchema = v.object({
  roundId: v.string(),
  date: dateSchema,
  title: v.string(),
  /** What to send. */
  play: v.unknown(),
  standing: v.optional(standingSchema),
  refusal: v.optional(v.string()),
});

const recordSchema = v.looseObject({
  /** Missing until the player has answered. */
  agreed: v.optional(v.boolean()),
  id: v.optional(v.string()),
  /** Results that wait to be sent, or for their day to become final. */
  tickets: v.array(ticketSchema),
  /** Earlier ids whose results the server has yet to delete. */
  forgotten: v.array(v.string()),
  /** Rounds that were sent and then deleted, and so may be sent again. */
  withdrawn: v.optional(v.array(v.string())),
});

export type Ticket = v.InferOutput<typeof ticketSchema>;

/** All that this device knows of the ranking. It stays out of backups. */
export type RankingRecord = v.InferOutput<typeof recordSchema>;

const NO_RECORD: RankingRecord = { tickets: [], forgotten: [] };

export async function readRecord(tables: Tables): Promise<RankingRecord> {
  const result = v.safeParse(recordSchema, await tables.get('device', 'ranking'));
  return result.success ? result.output : NO_RECORD;
}

export function writeRecord(tables: Tables, record: RankingRecord): Promise<void> {
  return tables.put('device', 'ranking', record);
}

/** Gives up the id, and remembers it only for as long as it takes to have its results deleted. */
export function withoutIdentity({ id, forgotten }: RankingRecord): RankingRecord {
  return { tickets: [], forgotten: id === undefined ? forgotten : [...forgotten, id] };
}
