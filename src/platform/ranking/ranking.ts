import { finalAt } from '../../core/calendar.ts';
import { type Rank, RANK_NOTE, SENT_NOTE } from '../../core/rank.ts';
import { Signal } from '../signal.ts';
import type { Ledger } from '../../storage/store.ts';
import { RankingApi } from './api.ts';
import {
  type RankingRecord,
  readRecord,
  type Ticket,
  withoutIdentity,
  writeRecord,
} from './record.ts';

const RETRY_MS = { first: 5000, longest: 300_000 };

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Sends results to the ranking server, whenever it can be reached. Play never waits for it. */
export class Ranking {
  readonly record = new Signal<RankingRecord | undefined>(undefined);
  /** The latest day whose final rank has been learned during this visit. */
  readonly settled = new Signal<(Ticket & Rank) | undefined>(undefined);
  readonly #api: RankingApi;
  readonly #ledger: Ledger;
  #turn = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;
  #wait = RETRY_MS.first;

  constructor(address: string, ledger: Ledger) {
    this.#api = new RankingApi(address);
    this.#ledger = ledger;
    const sync = (): void => void (document.hidden || this.sync());
    addEventListener('online', sync);
    document.addEventListener('visibilitychange', sync);
    ledger.queue.revision.listen(() => void this.#read());
    void this.#read().then(() => this.sync());
  }

  async agree(agreed: boolean): Promise<void> {
    const id = newId();
    await this.#change((record) =>
      agreed
        ? { ...record, agreed, id: record.id ?? id }
        : { ...record, agreed, tickets: record.tickets.filter(({ standing }) => standing) },
    );
  }

  /** Queues a result, unless its day has one, and fetches how it stands. */
  async enter(ticket: Ticket): Promise<void> {
    await this.#change((record) =>
      record.agreed && !record.tickets.some(({ date }) => date === ticket.date)
        ? { ...record, tickets: [...record.tickets, ticket] }
        : record,
    );
    await this.sync(ticket.date);
  }

  /** Switches ranking off and deletes what was sent. Resolves to whether the server has done so. */
  async forget(): Promise<boolean> {
    await this.#change((record) => ({
      ...withoutIdentity(record),
      agreed: false,
      withdrawn: [...(record.withdrawn ?? []), ...record.tickets.map(({ roundId }) => roundId)],
    }));
    await this.sync();
    return this.record.value?.forgotten.length === 0;
  }

  /** Does whatever waits on the server. The day `shown`, if given, is looked up afresh. */
  sync(shown?: string): Promise<void> {
    return (this.#turn = this.#turn.then(async () => {
      clearTimeout(this.#retry);
      const isDone = await this.#attempt(shown);
      if (!isDone) this.#retry = setTimeout(() => void this.sync(), this.#wait);
      this.#wait = isDone ? RETRY_MS.first : Math.min(this.#wait * 2, RETRY_MS.longest);
    }));
  }

  async #attempt(shown: string | undefined): Promise<boolean> {
    const { forgotten, tickets } = await this.#read();
    for (const old of forgotten) {
      if (!(await this.#api.forget(old))) return false;
      await this.#change((record) => ({
        ...record,
        forgotten: record.forgotten.filter((id) => id !== old),
      }));
    }
    for (const ticket of tickets) {
      // The player may have switched ranking off while an earlier request was under way.
      const { id, agreed } = await this.#read();
      if (!agreed || id === undefined) return true;
      const isOver = Date.now() >= finalAt(ticket.date);
      if (ticket.refusal !== undefined) {
        if (isOver) await this.#replace(ticket, undefined);
      } else if (!ticket.standing || isOver || ticket.date === shown) {
        if (!(await this.#ask(id, ticket))) return false;
      }
    }
    return true;
  }

  /** The server keeps a player's first result for a day, so sending one twice does no harm. */
  async #ask(id: string, ticket: Ticket): Promise<boolean> {
    const answer = await this.#api.result(
      id,
      ticket.date,
      ticket.standing ? undefined : ticket.play,
    );
    if (answer === 'later') return false;
    this.#ledger.note(ticket.roundId, SENT_NOTE, true);
    if ('refusal' in answer) await this.#replace(ticket, { ...ticket, ...answer });
    else if (!answer.final) await this.#replace(ticket, { ...ticket, standing: answer });
    else {
      const rank = { rank: answer.rank, players: answer.players, late: answer.late };
      this.#ledger.note(ticket.roundId, RANK_NOTE, rank);
      this.settled.value = { ...ticket, ...rank };
      await this.#replace(ticket, undefined);
    }
    return true;
  }

  #replace({ date }: Ticket, next: Ticket | undefined): Promise<void> {
    return this.#change((record) => ({
      ...record,
      tickets: record.tickets.flatMap((ticket) => (ticket.date === date ? (next ?? []) : ticket)),
    }));
  }

  async #change(change: (record: RankingRecord) => RankingRecord): Promise<void> {
    this.#ledger.queue.write(async (tables) => {
      await writeRecord(tables, change(await readRecord(tables)));
      return undefined;
    }, true);
    await this.#read();
  }

  async #read(): Promise<RankingRecord> {
    return (this.record.value = await this.#ledger.queue.read(readRecord));
  }
}
