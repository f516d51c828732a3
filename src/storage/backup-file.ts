import * as v from 'valibot';
import { decodeText } from '../core/decode-text.ts';

export const BACKUP_FORMAT = 'inkling-backup';
export const BACKUP_VERSION = 1;
const LARGEST_MB = 200;

/** Only the outline. Each record is checked as it is imported, so one bad one cannot spoil the rest. */
const backupSchema = v.looseObject({
  format: v.literal(BACKUP_FORMAT),
  version: v.literal(BACKUP_VERSION),
  rounds: v.array(v.unknown()),
  settings: v.optional(v.record(v.string(), v.unknown()), {}),
  documents: v.optional(v.array(v.unknown()), []),
  damaged: v.optional(v.record(v.string(), v.unknown()), {}),
});

export type Backup = v.InferOutput<typeof backupSchema>;

/** Its message names the cause, in words for the player. */
export class BackupError extends Error {}

/** Whether JSON stops with a bracket or a string still open. */
function isCutOff(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > 0;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const opening = text.slice(0, 200).replace(/\s/g, '');
    const start = `{"format":"${BACKUP_FORMAT}"`;
    if (!start.startsWith(opening) && !text.includes(BACKUP_FORMAT)) return undefined;
    throw new BackupError(
      isCutOff(text)
        ? 'This backup is cut off: its end is missing. Export or copy it again.'
        : 'This backup is damaged: part of its text has been changed.',
    );
  }
}

export function parseBackup(text: string): Backup {
  const trimmed = text.trim();
  if (trimmed === '') throw new BackupError('This backup is empty.');
  const data = parseJson(trimmed);
  if (!v.is(v.object({ format: v.literal(BACKUP_FORMAT) }), data)) {
    throw new BackupError('This is not an Inkling backup.');
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(BACKUP_VERSION)) }), data)) {
    throw new BackupError('This backup is from a newer version of Inkling. Update the app first.');
  }
  const result = v.safeParse(backupSchema, data);
  if (result.success) return result.output;
  const part = v.getDotPath(result.issues[0]) ?? 'content';
  throw new BackupError(`This backup is damaged: its “${part}” part is missing or wrong.`);
}

export async function readBackupFile(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_MB * 1e6) {
    throw new BackupError(`This file is too large: a backup can be at most ${LARGEST_MB} MB.`);
  }
  return parseBackup(decodeText(new Uint8Array(await file.arrayBuffer())));
}
