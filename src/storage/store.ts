import * as v from 'valibot';
import type { Moment } from '../core/calendar.ts';
import { documentSchema, type SavedDocument } from '../core/documents.ts';
import type { Place } from '../core/game.ts';
import { enter, enterRound, type Journal } from '../core/journal.ts';
import { isFinished, type Move, type Round, roundSchema } from '../core/round.ts';
import type { Settings, SettingValue } from '../core/settings.ts';
import { advance, emptySummary, type Scorer, type Summary } from '../core/summary.ts';
import type { Tables } from './database.ts';
import {
  readCurrent,
  readRound,
  readSlot,
  readUnfinished,
  type Replayed,
  replayRecord,
} from './records.ts';
import { SaveQueue } from './save-queue.ts';
import { readJournal, readSummary, writeDigest } from './summaries.ts';

export const settingSchema = v.looseObject({ value: v.unknown(), edited: v.number() });

/** The player's rounds and settings. Every write rereads what it changes, so tabs can share it. */
export class Ledger {
  readonly queue: SaveQueue;

  constructor(queue = new SaveQueue()) {
    this.queue = queue;
  }

  settings(): Promise<Settings> {
    return this.queue.read(async (tables) => {
      const records = [...(await tables.all('settings'))];
      return Object.fromEntries(
        records.map(([key, record]) => [key, v.is(settingSchema, record) ? record.value : null]),
      );
    });
  }

  set(key: string, value: SettingValue, now: Moment): void {
    this.queue.write(async (tables) => {
      await tables.put('settings', key, { value, edited: now.time });
      return undefined;
    });
  }

  documents(game: Scorer): Promise<SavedDocument[]> {
    return this.queue.read(async (tables) => {
      const records = [...(await tables.all('documents')).values()];
      return records
        .filter((record) => v.is(documentSchema, record))
        .filter((d) => d.game === game.id);
    });
  }

  /** Stores a document, or with none, removes it. */
  keep(id: string, document: SavedDocument | undefined): void {
    this.queue.write(async (tables) => {
      await (document ? tables.put('documents', id, document) : tables.delete('documents', id));
      return undefined;
    }, true);
  }

  /** Records something learned about a round after its end, once. `game` is for notes that it sums up. */
  note(roundId: string, key: string, value: unknown, game?: Scorer): void {
    this.queue.write(async (tables) => {
      const round = await tables.get('rounds', roundId);
      if (!v.is(roundSchema, round) || !isFinished(round) || round.notes?.[key] !== undefined) {
        return undefined;
      }
      if (game?.id === round.game) {
        const journal = await readJournal(tables, game);
        enter(journal, game.scoring.entriesOfNote?.(round, key, value));
        await writeDigest(tables, game, { journal });
      }
      await tables.put('rounds', roundId, { ...round, notes: { ...round.notes, [key]: value } });
      return undefined;
    });
  }

  summary(game: Scorer): Promise<Summary> {
    return this.queue.read((tables) => readSummary(tables, game));
  }

  journal(game: Scorer): Promise<Journal> {
    return this.queue.read((tables) => readJournal(tables, game));
  }

  roundAt(game: Scorer, { slot, roundId }: Place): Promise<Replayed | undefined> {
    return this.queue.read(async (tables) => {
      const pinned = roundId === undefined ? undefined : await readRound(tables, game, roundId);
      return pinned ?? readCurrent(tables, game, slot);
    });
  }

  /** Stores a new deal after the round `replaces`, or in its place if that one is untouched. */
  begin(game: Scorer, round: Round, replaces?: string): void {
    this.queue.write(async (tables) => {
      const current = (await readCurrent(tables, game, round.slot))?.round;
      const isInPlay = current && !current.end;
      // Another tab dealt first, or the slot could not be read at the time.
      if (current && (current.id !== replaces || (isInPlay && current.moves.length > 0)))
        return 'stale';
      if (isInPlay) await tables.delete('rounds', current.id);
      await tables.put('rounds', round.id, round);
      const waiting = await readUnfinished(tables, game, round.slot);
      await tables.put('slots', round.slot, [...waiting, round.id]);
      // After a game's first deal this stores its summary, which spares the next start a rebuild.
      if (!current) await readSummary(tables, game);
      return undefined;
    });
  }

  /** Adds a move to the stored round. `seen` is the round as the player saw it before the move. */
  append(game: Scorer, seen: Round, move: Move, now: Moment, endsRound: boolean): void {
    this.queue.write(async (tables) => {
      const stored = (await readRound(tables, game, seen.id)) ?? (await adopt(tables, game, seen));
      if (!stored) return 'stale';
      // Only the move that ends a round needs what was played before it.
      const trial = advance(game, { ...stored, summary: emptySummary(game) }, move, now);
      const isEnd = trial.round.end && !stored.round.end;
      const round = isEnd ? await finish(tables, game, stored, move, now) : trial.round;
      await tables.put('rounds', round.id, round);
      return stored.round.moves.join() === seen.moves.join() ? undefined : 'stale';
    }, endsRound);
  }
}

/** Gives a place in its slot to a round that is being played but is not in the database. */
async function adopt(tables: Tables, game: Scorer, round: Round): Promise<Replayed | undefined> {
  const others = (await readSlot(tables, round.slot)).filter((id) => id !== round.id);
  await tables.put('slots', round.slot, [...others, round.id]);
  return replayRecord(game, round);
}

/** Makes the move that ends a round, and counts the round. */
async function finish(
  tables: Tables,
  game: Scorer,
  stored: Replayed,
  move: Move,
  now: Moment,
): Promise<Round> {
  const before = { ...stored, summary: await readSummary(tables, game) };
  const { round, state, summary } = advance(game, before, move, now);
  const journal = await readJournal(tables, game);
  if (isFinished(round)) enterRound(journal, game.scoring, round, state);
  await writeDigest(tables, game, { summary, journal });
  return round;
}
