import { finalAt } from '../../core/calendar.ts';
import * as ranking from '../../core/ranking.ts';
import type { Rank, RankingRecord, Ticket } from '../../core/ranking.ts';
import type { Round } from '../../core/round.ts';
import type { Services } from '../services.ts';

export interface Entry {
  readonly ticket: Ticket;
  readonly round: Round;
  readonly hasJustEnded: boolean;
}

export interface Final {
  readonly type: 'final';
  readonly final: Ticket & Rank;
}

export function withConsent(agreed: boolean): (record: RankingRecord) => RankingRecord {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const newId = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return (record) => ({ ...record, agreed, id: record.id ?? (agreed ? newId : undefined) });
}

export function withEntry(record: RankingRecord, entry: Entry, now: number): RankingRecord {
  const { ticket, round, hasJustEnded } = entry;
  // An old result that is merely being looked at again is not sent.
  const isOld = !hasJustEnded && now >= finalAt(ticket.date);
  const wasSent = round.notes?.[ranking.SENT_NOTE] && !record.withdrawn?.includes(round.id);
  const isEntered = record.tickets.some(({ date }) => date === ticket.date);
  if (isOld || wasSent || isEntered || ranking.finalRankOf(round)) return record;
  return { ...record, tickets: [...record.tickets, ticket] };
}

/** The tickets stay, as if they had never been sent, in case the player joins again. */
export function withdrawn(record: RankingRecord): RankingRecord {
  const tickets = record.tickets.map((old) => ({ ...old, standing: undefined }));
  const forgotten = ranking.idsToForget(record);
  return { ...record, id: undefined, agreed: false, tickets, forgotten };
}

/** Does all that waits on the server, and rejects if the server cannot be reached. */
export async function exchange(
  { store, rankingApi, now }: Services,
  actor: { send(event: Final): void },
  signal: AbortSignal,
): Promise<undefined> {
  if (!rankingApi) return;
  const { forgotten, tickets, agreed, id } = await store.ranking();
  for (const old of forgotten) {
    await rankingApi.forget(old);
    const isLeft = (other: string): boolean => other !== old;
    store.changeRanking((record) => ({ ...record, forgotten: record.forgotten.filter(isLeft) }));
  }
  for (const ticket of tickets) {
    const replace = (...next: Ticket[]): void =>
      store.changeRanking((record) => ({
        ...record,
        tickets: record.tickets.flatMap((other) => (other.date === ticket.date ? next : other)),
      }));
    if (!agreed || id === undefined || ticket.refusal !== undefined) {
      if (now().time >= finalAt(ticket.date) && (!ticket.standing || ticket.refusal)) replace();
      continue;
    }
    // The player may have switched ranking off while an earlier request was under way.
    signal.throwIfAborted();
    const answer = await rankingApi.standing(id, ticket);
    signal.throwIfAborted();
    store.saveNote(ticket.roundId, ranking.SENT_NOTE, true);
    if ('refusal' in answer) replace({ ...ticket, standing: undefined, ...answer });
    else if (!answer.final) replace({ ...ticket, standing: answer });
    else {
      const rank = { rank: answer.rank, players: answer.players, late: answer.late };
      store.saveNote(ticket.roundId, ranking.RANK_NOTE, rank);
      actor.send({ type: 'final', final: { ...ticket, ...rank } });
      replace();
    }
  }
}
