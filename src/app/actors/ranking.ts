import { assign, fromCallback, fromPromise, setup } from 'xstate';
import { finalAt } from '../../core/calendar.ts';
import type { RankingIntent } from '../../core/intent.ts';
import {
  finalRankOf,
  idsToForget,
  NO_RANKING,
  type Rank,
  RANK_NOTE,
  type RankingRecord,
  type RankingStatus,
  SENT_NOTE,
  type Ticket,
} from '../../core/ranking.ts';
import type { Round } from '../../core/round.ts';
import { watchReturn } from '../../platform/network.ts';
import type { Services } from '../services.ts';

const RETRY_MS = { first: 5000, longest: 300_000 };
const REFRESH_MS = 60_000;

interface Entry {
  readonly ticket: Ticket;
  readonly round: Round;
  readonly hasJustEnded: boolean;
}

type RankingEvent =
  | RankingIntent
  | ({ type: 'ranking.enter' } & Entry)
  | { type: 'ranking.dismiss' | 'check' }
  | { type: 'read'; record: RankingRecord }
  | { type: 'final'; final: Ticket & Rank };

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function withEntry(
  record: RankingRecord,
  { ticket, round, hasJustEnded }: Entry,
  now: number,
): RankingRecord {
  // An old result that is merely being looked at again is not sent.
  const isOld = !hasJustEnded && now >= finalAt(ticket.date);
  const wasSent = round.notes?.[SENT_NOTE] === true && !record.withdrawn?.includes(round.id);
  const isEntered = record.tickets.some(({ date }) => date === ticket.date);
  if (isOld || wasSent || isEntered || finalRankOf(round)) return record;
  return { ...record, tickets: [...record.tickets, ticket] };
}

/** The tickets stay, as if they had never been sent, in case the player joins again. */
function withdrawn(record: RankingRecord): RankingRecord {
  const tickets = record.tickets.map(({ roundId, date, title, play }) => ({
    roundId,
    date,
    title,
    play,
  }));
  return { ...record, id: undefined, agreed: false, tickets, forgotten: idsToForget(record) };
}

/** Does all that waits on the server, and rejects if the server cannot be reached. */
async function exchange(
  { store, rankingApi, now }: Services,
  announce: (final: Ticket & Rank) => void,
  signal: AbortSignal,
): Promise<void> {
  if (!rankingApi) return;
  const { forgotten, tickets, agreed, id } = await store.ranking();
  for (const old of forgotten) {
    await rankingApi.forget(old);
    store.changeRanking((record) => ({
      ...record,
      forgotten: record.forgotten.filter((other) => other !== old),
    }));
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
    store.saveNote(ticket.roundId, SENT_NOTE, true);
    if ('refusal' in answer) replace({ ...ticket, standing: undefined, ...answer });
    else if (!answer.final) replace({ ...ticket, standing: answer });
    else {
      const rank = { rank: answer.rank, players: answer.players, late: answer.late };
      store.saveNote(ticket.roundId, RANK_NOTE, rank);
      announce({ ...ticket, ...rank });
      replace();
    }
  }
}

/** Sends results to the ranking server whenever it can be reached. Play never waits for it. */
export const rankingActor = (services: Services) => {
  const { store, rankingApi, now } = services;
  return setup({
    types: { context: {} as RankingStatus & { failures: number }, events: {} as RankingEvent },
    actors: {
      watch: fromCallback(({ sendBack }) => {
        if (!rankingApi) return;
        const read = (): void =>
          void store.ranking().then((record) => sendBack({ type: 'read', record }));
        store.addEventListener('change', read);
        store.addEventListener('ranking', read);
        watchReturn(() => sendBack({ type: 'check' }));
        read();
      }),
      exchange: fromPromise(
        ({ input, signal }: { input: (final: Ticket & Rank) => void; signal: AbortSignal }) =>
          exchange(services, input, signal),
      ),
    },
    delays: {
      retry: ({ context }) => Math.min(RETRY_MS.first * 2 ** context.failures, RETRY_MS.longest),
    },
  }).createMachine({
    context: { record: NO_RANKING, finals: [], isWithdrawn: false, failures: 0 },
    invoke: { src: 'watch' },
    initial: 'working',
    on: {
      read: [
        // "Erase everything" leaves an id to be deleted.
        {
          guard: ({ context, event }) =>
            event.record.forgotten.length > context.record.forgotten.length,
          target: '.working',
          actions: assign({ record: ({ event }) => event.record }),
        },
        { actions: assign({ record: ({ event }) => event.record }) },
      ],
      final: {
        actions: assign({ finals: ({ context, event }) => [...context.finals, event.final] }),
      },
      'ranking.enter': {
        target: '.working',
        actions: ({ event }) =>
          store.changeRanking((record) => withEntry(record, event, now().time)),
      },
      'ranking.agree': {
        target: '.working',
        actions: [
          assign(({ context, event: { agreed } }) => ({
            isWithdrawn: false,
            record: { ...context.record, agreed },
          })),
          ({ event: { agreed } }) => {
            const id = agreed ? newId() : undefined;
            store.changeRanking((record) => ({ ...record, agreed, id: record.id ?? id }));
          },
        ],
      },
      'ranking.withdraw': {
        target: '.working',
        actions: [
          assign(({ context }) => ({ isWithdrawn: true, record: withdrawn(context.record) })),
          () => store.changeRanking(withdrawn),
        ],
      },
      'ranking.dismiss': { actions: assign({ isWithdrawn: false }) },
    },
    states: {
      working: {
        invoke: {
          src: 'exchange',
          input:
            ({ self }: { self: { send(event: RankingEvent): void } }) =>
            (final: Ticket & Rank) =>
              self.send({ type: 'final', final }),
          onDone: { target: 'done', actions: assign({ failures: 0 }) },
          onError: 'failed',
        },
      },
      done: {
        on: { check: 'working' },
        // A rank moves as others finish. A hidden page looks again when the player returns.
        after: {
          [REFRESH_MS]: {
            guard: ({ context }) => context.record.tickets.length > 0 && !document.hidden,
            target: 'working',
          },
        },
      },
      failed: {
        on: { check: 'working' },
        after: {
          retry: {
            target: 'working',
            actions: assign({ failures: ({ context }) => context.failures + 1 }),
          },
        },
      },
    },
  });
};
