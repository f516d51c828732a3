import { assign, type SnapshotFrom } from 'xstate';
import { definitions, type Phase } from './definitions.ts';
import { isAside, type ScreenName, SCREENS } from './routes.ts';

const failure = { target: '#app.failed', actions: 'keepProblem' } as const;

/** A screen that shows something of every game, and looks again when any of it may have changed. */
const surveyed = (name: ScreenName): ReturnType<typeof definitions.createStateConfig> =>
  definitions.createStateConfig({
    invoke: {
      src: 'survey',
      input: ({ context }) => context,
      onDone: { actions: assign(({ event }) => event.output) },
      onError: failure,
    },
    on: {
      date: { target: name, reenter: true, actions: 'newDay' },
      reread: { target: name, reenter: true, actions: 'takeReread' },
      turn: { target: name, reenter: true, actions: assign({ page: ({ event }) => event.page }) },
      set: { target: name, reenter: true, actions: 'changeSetting' },
    },
  });

/** Another tab may erase a round that is on screen, and an import may change how it ended. */
const followRound = (
  from: Phase,
): { guard: 'hasNoRound' | { type: 'roundIs'; params: Phase }; target: string }[] => [
  { guard: 'hasNoRound', target: 'loading' } as const,
  ...(['playing', 'won', 'lost'] as const)
    .filter((target) => target !== from)
    .map((target) => ({ guard: { type: 'roundIs', params: target }, target }) as const),
];

export const machine = definitions.createMachine({
  id: 'app',
  context: ({ input: services }) => ({
    services,
    route: services.address.route,
    today: services.now().date,
    settings: {},
    wish: {},
    page: 0,
  }),
  initial: 'starting',
  on: {
    route: {
      target: '.routing',
      actions: assign(({ context: { services, route, wish } }) => ({
        route: services.address.route,
        today: services.now().date,
        // Settings, help and the like lead back to the very same board, even a finished one.
        wish: { fresh: !isAside(route), choice: wish.choice },
        overviews: undefined,
        history: undefined,
        page: 0,
      })),
    },
    go: {
      actions: [
        assign({ wish: ({ event }) => ({ choice: event.choice }) }),
        ({ context, event }) => context.services.address.go(event.route, event.replaces),
      ],
    },
    back: { actions: ({ context }) => context.services.address.back() },
    next: {
      target: '.routing',
      actions: assign({ wish: ({ event }) => ({ fresh: true, choice: event.choice }) }),
    },
    // A move that waited for a word list counts even if the player has stepped away meanwhile.
    move: { actions: 'play' },
    set: { actions: 'changeSetting' },
    note: { actions: 'note' },
    date: { actions: 'newDay' },
    stale: { actions: 'reread' },
    reread: { actions: 'takeReread' },
    fail: { target: '.failed', actions: 'keepProblem' },
  },
  states: {
    starting: {
      invoke: {
        src: 'readSettings',
        input: ({ context }) => context,
        onDone: { target: 'routing', actions: assign({ settings: ({ event }) => event.output }) },
        onError: failure,
      },
      on: {
        route: { actions: assign({ route: ({ context }) => context.services.address.route }) },
      },
    },
    routing: {
      always: [
        { guard: 'atGame', target: 'loading' },
        ...SCREENS.map((name) => ({
          guard: { type: 'atScreen', params: name } as const,
          target: name,
        })),
      ],
    },
    loading: {
      entry: assign({ visit: undefined }),
      invoke: {
        src: 'open',
        input: ({ context }) => context,
        onDone: [
          {
            guard: ({ event }) => 'visit' in event.output,
            target: 'page',
            actions: assign(({ event }) => ({ ...event.output, wish: {} })),
          },
          { target: 'playing', actions: assign(({ event }) => ({ ...event.output, wish: {} })) },
        ],
        onError: failure,
      },
    },
    playing: {
      always: followRound('playing'),
      on: { input: { actions: 'interpret' } },
    },
    won: { always: followRound('won') },
    lost: { always: followRound('lost') },
    page: { on: { keep: { actions: 'keep' } } },
    menu: surveyed('menu'),
    settings: surveyed('settings'),
    help: surveyed('help'),
    stats: surveyed('stats'),
    about: {},
    failed: { on: { retry: 'routing' } },
  },
});

export type AppSnapshot = SnapshotFrom<typeof machine>;
