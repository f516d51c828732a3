import { assertEvent, assign, enqueueActions, fromPromise, setup } from 'xstate';
import { messageOf } from '../../core/format.ts';
import type { BackupIntent } from '../../core/intent.ts';
import { share } from '../../platform/sharing.ts';
import type { ImportResult } from '../../storage/import.ts';
import { loadGame } from '../games.ts';
import { messages } from '../messages.ts';
import type { Services } from '../services.ts';

export interface BackupStatus {
  /** While an import is under way, the share of it that is done. */
  readonly progress?: number | undefined;
  readonly exported?: { rounds: number; isWhole: boolean } | undefined;
  readonly imported?: ImportResult | undefined;
  readonly isErased?: boolean | undefined;
  readonly error?: { name: string; message: string } | undefined;
}

type BackupEvent = BackupIntent | { type: 'backup.dismiss' } | { type: 'progress'; share: number };

const IDLE: BackupStatus = {
  progress: undefined,
  exported: undefined,
  imported: undefined,
  isErased: undefined,
  error: undefined,
};

/** Exports, imports and erases the player's history. */
export const backupActor = ({ store, games, now }: Services) =>
  setup({
    types: { context: {} as BackupStatus, events: {} as BackupEvent },
    actors: {
      export: fromPromise(async ({ input: way }: { input: 'file' | 'sheet' | 'text' }) => {
        const { text, rounds } = await store.exportBackup();
        const file = new File([text], `inkling-backup-${now().date}.json`, {
          type: 'application/json',
        });
        const needsDownload =
          way === 'sheet' ? (await share({ files: [file] })) === 'failed' : way === 'file';
        return { rounds, text: way === 'text' && text, file: needsDownload && file };
      }),
      import: fromPromise<
        ImportResult,
        { source: File | string; progress: (share: number) => void }
      >(async ({ input }) =>
        store.importBackup(input.source, await Promise.all(games.map(loadGame)), input.progress),
      ),
      erase: fromPromise(() => store.erase()),
    },
    actions: {
      clear: assign(IDLE),
      keepError: assign(({ event }) => {
        const error = 'error' in event ? event.error : undefined;
        return {
          ...IDLE,
          error: { name: error instanceof Error ? error.name : '', message: messageOf(error) },
        };
      }),
    },
  }).createMachine({
    context: {},
    initial: 'idle',
    on: {
      'backup.export': { target: '.exporting', actions: 'clear' },
      'backup.import': { target: '.importing', actions: ['clear', assign({ progress: 0 })] },
      'backup.erase': { target: '.erasing', actions: 'clear' },
    },
    states: {
      idle: { entry: 'clear' },
      exporting: {
        invoke: {
          src: 'export',
          input: ({ event }) => ('way' in event ? event.way : 'file'),
          onDone: {
            target: 'done',
            actions: enqueueActions(
              ({
                event: {
                  output: { rounds, text, file },
                },
                enqueue,
              }) => {
                enqueue.assign({ exported: { rounds, isWhole: store.canRead } });
                if (file) enqueue.sendParent({ type: 'download', file });
                if (text) enqueue.sendParent({ type: 'share', text, heading: messages.copyBackup });
              },
            ),
          },
          onError: 'failed',
        },
      },
      importing: {
        invoke: {
          src: 'import',
          input: ({ event, self }) => {
            assertEvent(event, 'backup.import');
            return {
              source: event.source,
              progress: (share) => self.send({ type: 'progress', share }),
            };
          },
          onDone: {
            target: 'done',
            actions: assign(({ event }) => ({ ...IDLE, imported: event.output })),
          },
          onError: 'failed',
        },
        on: { progress: { actions: assign({ progress: ({ event }) => event.share }) } },
      },
      erasing: {
        invoke: {
          src: 'erase',
          onDone: { target: 'done', actions: assign({ isErased: true }) },
          onError: 'failed',
        },
      },
      done: { on: { 'backup.dismiss': 'idle' } },
      failed: { entry: 'keepError', on: { 'backup.dismiss': 'idle' } },
    },
  });
