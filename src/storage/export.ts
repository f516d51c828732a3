import { type Backup, BACKUP_FORMAT, BACKUP_VERSION } from './backup-file.ts';
import type { Tables } from './database.ts';

/** Everything but the summaries, which are rebuilt, and what belongs to this device alone. */
export async function exportBackup(tables: Tables): Promise<Backup> {
  return {
    ...Object.fromEntries(await tables.all('extras')),
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    rounds: [...(await tables.all('rounds')).values()],
    settings: Object.fromEntries(await tables.all('settings')),
    documents: [...(await tables.all('documents')).values()],
    damaged: Object.fromEntries(await tables.all('damaged')),
  };
}

/** The format comes first, so that even a cut-off file can be recognised. */
export function backupText({ format, version, ...rest }: Backup): string {
  return JSON.stringify({ format, version, ...rest });
}
