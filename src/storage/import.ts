import * as v from 'valibot';
import { contentOf, documentSchema, LIST_KIND, listIn, type SavedDocument } from '../core/list.ts';
import { canonical, either, mergeDocuments, mergeRounds, newerEdit } from '../core/merge.ts';
import { hashText } from '../core/random.ts';
import { type Replayed, type Round, roundSchema } from '../core/round.ts';
import type { Scorer } from '../core/summary.ts';
import type { Table, Tables } from './database.ts';
import type { Backup } from './export.ts';
import { readLists } from './lists.ts';
import {
  isFromNewerRelease,
  readCurrent,
  readSlot,
  replayRecord,
  setAside,
  settingSchema,
} from './records.ts';
import { digest, writeDigest } from './summaries.ts';

export { readBackup } from './backup-file.ts';

export interface ImportResult {
  /** Rounds that were new here, and ones that the backup had taken further. */
  added: number;
  updated: number;
  /** Lists that were new or newer, and lists whose displaced edit became a copy. */
  lists: number;
  copies: number;
  settings: number;
  /** Records of a later release. They are kept, but cannot be shown yet. */
  newer: number;
  /** Records that could not be read. They are kept aside. */
  damaged: number;
}

/** Between batches the page can paint the progress. */
const BATCH = 1000;

const identifiedSchema = v.looseObject({ id: v.pipe(v.string(), v.nonEmpty()) });

/** One merge of a backup into the tables. It deletes nothing. */
class Merger {
  readonly result: ImportResult = {
    added: 0,
    updated: 0,
    lists: 0,
    copies: 0,
    settings: 0,
    newer: 0,
    damaged: 0,
  };
  readonly #tables: Tables;
  readonly #games: readonly Scorer[];
  /** Every stored round, with its replay once that is known. */
  readonly #rounds = new Map<string, { record: unknown; replayed?: Replayed | undefined }>();
  readonly #unfinished = new Set<string>();

  constructor(tables: Tables, games: readonly Scorer[], stored: Map<string, unknown>) {
    this.#tables = tables;
    this.#games = games;
    for (const [id, record] of stored) this.#rounds.set(id, { record });
  }

  async addRound(record: unknown): Promise<void> {
    const replayed = this.#replay(record);
    if (!v.is(identifiedSchema, record) || !(replayed ?? this.#isBeyondUs(record))) {
      return this.#keepAside(record);
    }
    const ours = this.#rounds.get(record.id)?.record;
    if (ours !== undefined && !this.#isBeyondUs(ours) && !this.#replayOf(record.id)) {
      await setAside(this.#tables, 'rounds', record.id, ours);
      this.#rounds.delete(record.id);
    }
    const own = this.#replayOf(record.id);
    const isNew = !this.#rounds.has(record.id);
    const merged = isNew
      ? record
      : own && replayed
        ? mergeRounds(own.round, replayed.round)
        : laterRelease(ours, record);
    if (merged === ours) return;

    this.result[!replayed ? 'newer' : isNew ? 'added' : 'updated']++;
    this.#rounds.set(record.id, {
      record: merged,
      replayed: merged === record ? replayed : undefined,
    });
    if (replayed && !replayed.round.end) this.#unfinished.add(record.id);
    await this.#tables.put('rounds', record.id, merged);
  }

  async addDocuments(records: readonly unknown[]): Promise<void> {
    const contents = new Set((await readLists(this.#tables)).map(contentOf));
    for (const record of records) {
      const list = listIn(record);
      if (!v.is(documentSchema, record) || (!list && record.game === LIST_KIND)) {
        await this.#keepAside(record);
      } else if (
        !list ||
        !contents.has(contentOf(list)) ||
        (await this.#tables.get('documents', list.id))
      ) {
        // Otherwise it is here already under another id, having come by link.
        await this.#addDocument(record, list ? 'lists' : 'newer');
      }
    }
  }

  async #addDocument(record: SavedDocument, countAs: keyof ImportResult): Promise<void> {
    const ours = await this.#tables.get('documents', record.id);
    const isSound = v.is(documentSchema, ours) && (ours.game !== LIST_KIND || listIn(ours));
    if (ours !== undefined && !isSound) await setAside(this.#tables, 'documents', record.id, ours);
    const [kept, copy] = isSound ? mergeDocuments(ours, record) : [record];
    if (kept !== ours) {
      this.result[countAs]++;
      await this.#tables.put('documents', record.id, kept);
    }
    if (copy) await this.#addDocument(copy, 'copies');
  }

  async addSetting(key: string, record: unknown): Promise<void> {
    if (!v.is(settingSchema, record)) return this.#keepAside({ [key]: record });
    const stored = await this.#tables.get('settings', key);
    const ours = v.is(settingSchema, stored) ? stored : undefined;
    const kept = ours ? newerEdit(ours, record) : record;
    if (canonical(kept.value) !== canonical(ours?.value)) this.result.settings++;
    await this.#tables.put('settings', key, kept);
  }

  /** For what this release carries along without understanding it. */
  async addUnread(table: Table, records: Record<string, unknown>): Promise<void> {
    for (const [key, record] of Object.entries(records)) {
      const ours = await this.#tables.get(table, key);
      await this.#tables.put(table, key, ours === undefined ? record : either(ours, record));
    }
  }

  async finish(): Promise<void> {
    if (this.result.added + this.result.updated + this.result.newer === 0) return;
    for (const id of this.#unfinished) await this.#seat(this.#replayOf(id)?.round);
    const rounds = [...this.#rounds.keys()].map((id) => this.#replayOf(id));
    for (const game of this.#games) {
      await writeDigest(this.#tables, game, digest(game, rounds));
    }
  }

  /** An unfinished round waits its turn in its slot, behind one that is being played here. */
  async #seat(round: Round | undefined): Promise<void> {
    const game = this.#games.find(({ id }) => id === round?.game);
    if (!game || !round || round.end) return;
    const ids = await readSlot(this.#tables, round.slot);
    if (ids.includes(round.id)) return;
    const current = (await readCurrent(this.#tables, game, round.slot))?.round;
    const goesFirst = round.moves.length > 0 && current?.moves.length === 0;
    await this.#tables.put(
      'slots',
      round.slot,
      goesFirst ? [...ids, round.id] : [round.id, ...ids],
    );
  }

  #replay(record: unknown): Replayed | undefined {
    const name = v.is(v.object({ game: v.string() }), record) ? record.game : '';
    const game = this.#games.find(({ id }) => id === name);
    return game && replayRecord(game, record);
  }

  #replayOf(id: string): Replayed | undefined {
    const entry = this.#rounds.get(id);
    return entry && (entry.replayed ??= this.#replay(entry.record));
  }

  /** A round in a later format, or of a game that this release does not have. */
  #isBeyondUs(record: unknown): boolean {
    if (isFromNewerRelease(record)) return true;
    return v.is(roundSchema, record) && !this.#games.some(({ id }) => id === record.game);
  }

  async #keepAside(record: unknown): Promise<void> {
    this.result.damaged++;
    await this.#tables.put('damaged', `import/${hashText(canonical(record)).toString(36)}`, record);
  }
}

function laterRelease(ours: unknown, theirs: unknown): unknown {
  if (isFromNewerRelease(ours) === isFromNewerRelease(theirs)) return either(ours, theirs);
  return isFromNewerRelease(ours) ? ours : theirs;
}

/** Merges a backup into the tables. `progress` hears of the share done, from 0 to 1. */
export async function importBackup(
  tables: Tables,
  backup: Backup,
  games: readonly Scorer[],
  progress: (share: number) => void,
): Promise<ImportResult> {
  const { rounds, settings, documents, damaged } = backup;
  const merger = new Merger(tables, games, await tables.all('rounds'));
  for (let start = 0; start < rounds.length; start += BATCH) {
    progress(start / rounds.length);
    await Promise.all(rounds.slice(start, start + BATCH).map((round) => merger.addRound(round)));
    // Waiting on the database is the only pause that keeps a transaction alive.
    await tables.get('slots', '');
  }
  await merger.addDocuments(documents);
  for (const [key, setting] of Object.entries(settings)) await merger.addSetting(key, setting);
  await merger.addUnread('damaged', damaged);
  const known = ['format', 'version', 'rounds', 'settings', 'documents', 'damaged'];
  const extras = Object.entries(backup).filter(([key]) => !known.includes(key));
  await merger.addUnread('extras', Object.fromEntries(extras));
  await merger.finish();
  progress(1);
  return merger.result;
}
