import { counted, messageOf } from '../core/wording.ts';
import { connectRanking } from '../platform/ranking/connect.ts';
import { readRecord, withoutIdentity, writeRecord } from '../platform/ranking/record.ts';
import { type Backup, BackupError } from '../storage/backup-file.ts';
import { STORES } from '../storage/schema.ts';
import { backupText, exportBackup } from '../storage/export.ts';
import { importBackup, type ImportResult } from '../storage/import.ts';
import type { Services } from './services.ts';

export interface Exported {
  readonly text: string;
  readonly file: File;
  /** Says what is in it, and warns if that is not everything. */
  readonly summary: string;
}

export async function makeBackup({ ledger: { queue }, now }: Services): Promise<Exported> {
  const backup = await queue.read(exportBackup);
  const text = backupText(backup);
  const file = new File([text], `inkling-backup-${now().date}.json`, { type: 'application/json' });
  const warning = queue.canRead
    ? ''
    : ' Stored history could not be reached, so keep your older backups.';
  return {
    text,
    file,
    summary: `The backup holds ${counted(backup.rounds.length, 'round')}.${warning}`,
  };
}

function describe({ added, updated, documents, damaged }: ImportResult): string {
  return [
    `Added ${counted(added, 'round')}.`,
    updated > 0 && `Updated ${counted(updated, 'round')}.`,
    documents > 0 && `Brought in ${counted(documents, 'list')}.`,
    added + updated + documents + damaged === 0 && 'They were all here already.',
    damaged > 0 && `Set aside ${counted(damaged, 'damaged record')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Resolves to a sentence on what was added. */
export async function restore(
  backup: Backup,
  { ledger, games }: Services,
  progress: (share: number) => void,
): Promise<string> {
  const scorers = await Promise.all(games.map((entry) => entry.load()));
  return describe(
    await ledger.queue.commit((tables) => importBackup(tables, backup, scorers, progress)),
  );
}

export async function eraseEverything({ ledger }: Services): Promise<void> {
  await ledger.queue.commit(async (tables) => {
    const ranking = withoutIdentity(await readRecord(tables));
    for (const store of STORES) await tables.clear(store);
    if (ranking.forgotten.length > 0) await writeRecord(tables, ranking);
  }, 'instead');
  connectRanking(ledger)
    ?.then((ranking) => ranking.sync())
    .catch(() => undefined);
}

const STORAGE_FAULTS = new Map([
  ['QuotaExceededError', 'There is not enough storage space.'],
  ['VersionError', 'Your history is from a newer version of Inkling. Update the app first.'],
]);

export function explain(error: unknown): string {
  const cause =
    error instanceof BackupError
      ? error.message
      : (STORAGE_FAULTS.get(error instanceof Error ? error.name : '') ??
        `The file or the storage could not be used (${messageOf(error)}).`);
  return `${cause} Nothing was changed.`;
}
