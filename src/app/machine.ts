import { assign, emit, forwardTo, raise, sendTo } from 'xstate';
import { createActions, type Phase } from './actions.ts';
import { SCREENS } from './routes.ts';
import type { Services } from './services.ts';

/** A round's state follows the round, which another tab or an import may end, change or erase. */
const followRound = (from: Phase) => [
  { guard: 'hasNoRound', target: 'loading' } as const,
  ...(['playing', 'won', 'lost'] as const)
    .filter((target) => target !== from)
    .map((target) => ({ guard: { type: 'roundIs', params: target }, target }) as const),
];

/** Every change in the app goes through this chart. `actions.ts` has what it names. */
export const createAppMachine = (services: Services) => {
  const { store, address, now, updates, rankingApi } = services;
  return createActions(services).createMachine({
    id: 'app',
    context: { route: address.route, today: now().date, settings: {}, status: {}, inputs: [] },
    invoke: [
      {
        id: 'backup',
        src: 'backup',
        onSnapshot: {
          actions: {
            type: 'keepStatus',
            params: ({ event }) => ({ backup: event.snapshot.context }),
          },
        },
      },
      {
        id: 'ranking',
        src: 'ranking',
        onSnapshot: {
          actions: {
            type: 'keepStatus',
            params: ({ event }) => ({ ranking: rankingApi && event.snapshot.context }),
          },
        },
      },
      {
        id: 'updates',
        src: 'updates',
        onSnapshot: {
          actions: {
            type: 'keepStatus',
            params: ({ event }) => ({ updates: event.snapshot.value }),
          },
        },
      },
      {
        id: 'device',
        src: 'device',
        onSnapshot: {
          actions: {
            type: 'keepStatus',
            params: ({ event }) => ({ device: event.snapshot.context }),
          },
        },
      },
    ],
    initial: 'loading',
    on: {
      go: { target: '.loading', actions: ({ event }) => address.go(event.route, event.replaces) },
      back: { actions: () => address.back() },
      addressChanged: '.loading',
      next: '.loading',
      failed: { target: '.failed', actions: 'showFailure' },

      // A move that waited for a word list counts even if the player has stepped aside meanwhile.
      move: { actions: 'playMove' },
      details: { actions: 'takeDetails' },

      set: { actions: ['saveSetting', raise({ type: 'dataChanged' })] },
      saveList: { actions: ['saveList', raise({ type: 'dataChanged' })] },
      restoreList: {
        actions: [({ event }) => store.saveList(event.list), raise({ type: 'dataChanged' })],
      },
      deleteList: {
        actions: [({ event }) => store.deleteList(event.id), raise({ type: 'dataChanged' })],
      },
      draft: { actions: ({ event }) => store.saveDraft(event.name, event.value) },
      dateChanged: {
        actions: [assign({ today: () => now().date }), raise({ type: 'dataChanged' })],
      },
      dataChanged: { actions: 'reload' },
      reloaded: { actions: 'takeReloaded' },

      say: { actions: emit(({ event }) => event) },
      cue: { actions: emit(({ event }) => event) },
      share: { actions: emit(({ event }) => event) },
      download: { actions: emit(({ event }) => event) },

      'backup.*': { actions: forwardTo('backup') },
      'ranking.*': { actions: forwardTo('ranking') },
      'updates.*': { actions: forwardTo('updates') },
      'device.*': { actions: forwardTo('device') },
      healthChanged: { actions: { type: 'keepStatus', params: () => ({ storage: store.health }) } },
    },
    states: {
      loading: {
        entry: assign({ today: () => now().date }),
        invoke: {
          src: 'openRoute',
          input: ({ context, event }) => ({ context, event }),
          onDone: {
            target: 'routing',
            actions: assign(({ context, event: { output } }) => ({
              ...output,
              inputs:
                output.current && output.current.round.id !== context.current?.round.id
                  ? []
                  : context.inputs,
            })),
          },
          onError: { target: 'failed', actions: 'showFailure' },
        },
      },
      routing: {
        always: [
          { guard: 'hasNoPage', target: 'playing', actions: 'loadDetails' },
          { guard: 'atGame', target: 'page' },
          ...SCREENS.map((name) => ({
            guard: { type: 'atScreen', params: name } as const,
            target: name,
          })),
        ],
      },
      playing: { always: followRound('playing'), on: { input: { actions: 'takeInput' } } },
      won: { always: followRound('won'), entry: 'enterRanking' },
      lost: { always: followRound('lost'), entry: 'enterRanking' },
      page: {},
      menu: {},
      settings: {
        exit: [
          sendTo('backup', { type: 'backup.dismiss' }),
          sendTo('ranking', { type: 'ranking.dismiss' }),
        ],
      },
      help: {},
      stats: {},
      about: {},
      failed: {
        on: {
          dataChanged: {},
          retry: {
            target: 'loading',
            // A browser remembers a script that failed to load until the page is loaded again.
            actions: ({ event }) => {
              if (event.needsScript) void store.flush().then(() => updates.reloadIfReachable());
            },
          },
        },
      },
    },
  });
};
