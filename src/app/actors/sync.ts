import { assign, fromCallback, sendParent, sendTo, setup } from 'xstate';
import type { Effect, SyncIntent } from '../../core/intent.ts';
import type { SyncStatus } from '../../core/sync.ts';
import type { Services } from '../services.ts';

type SyncEvent = SyncIntent | Effect | { type: 'status'; status: SyncStatus };

/** Stands in for the chart in `sync/`, which loads only once the device is linked or asks to be. */
export const syncActor = (services: Services) =>
  setup({
    types: { context: {} as { status: SyncStatus }, events: {} as SyncEvent },
    actors: {
      chart: fromCallback<SyncIntent>(({ sendBack, receive }) => {
        const { store, syncServer } = services;
        if (!syncServer) return;
        let chart: Promise<(intent: SyncIntent) => void> | undefined;
        const load = () =>
          (chart ??= import('../sync/sync-chart.ts')
            .then(({ startSync }) => startSync(services, sendBack))
            .catch(() => {
              chart = undefined;
              sendBack({ type: 'status', status: { isLinked: false, cause: 'unreachable' } });
              return () => undefined;
            }));
        const look = () =>
          void store.linkStatus().then((status) => {
            if (!chart) sendBack({ type: 'status', status });
            if (status.isLinked) void load();
          });
        receive((intent) => {
          if (chart ?? intent.type !== 'sync.dismiss') void load().then((send) => send(intent));
        });
        store.addEventListener('change', look);
        look();
      }),
    },
  }).createMachine({
    context: { status: { isLinked: false } },
    invoke: { id: 'chart', src: 'chart' },
    on: {
      'sync.*': { actions: sendTo('chart', ({ event }) => event) },
      status: { actions: assign({ status: ({ event }) => event.status }) },
      share: { actions: sendParent(({ event }) => event) },
    },
  });
