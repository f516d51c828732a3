import { assign, enqueueActions, fromPromise, setup } from 'xstate';
import type { Intent, Report } from '../core/intent.ts';
import type { Move, Outcome } from '../core/round.ts';
import type { Settings } from '../core/settings.ts';
import { advance } from '../core/summary.ts';
import type { History } from './history.ts';
import type { Overview } from './overview.ts';
import { reread, type Reread } from './reread.ts';
import { gameAt, screenAt, type ScreenName } from './routes.ts';
import type { MachineServices } from './services.ts';
import { openRoute, sceneOf, type Session, type Visit, type Wish, type World } from './session.ts';

export interface Context extends World {
  readonly wish: Wish;
  readonly session?: Session | undefined;
  readonly visit?: Visit | undefined;
  readonly overviews?: readonly Overview[] | undefined;
  readonly history?: History | undefined;
  /** The page of past rounds that is wanted. */
  readonly page: number;
  /** The last move tried and what came of it. Each is a new object, to be acted on once. */
  readonly feedback?: { move: Move; report: Report };
  readonly problem?: unknown;
}

export type MachineEvent =
  | Intent
  | { type: 'route' }
  | { type: 'date' }
  | { type: 'stale' }
  | ({ type: 'reread'; basis: Context } & Reread)
  | { type: 'move'; move: Move; roundId: string }
  | { type: 'fail'; error: unknown };

export type Phase = Outcome | 'playing';

/** What the chart in `machine.ts` names: its guards, actions and tasks. */
export const definitions = setup({
  types: { context: {} as Context, events: {} as MachineEvent, input: {} as MachineServices },
  actors: {
    readSettings: fromPromise<Settings, World>(({ input }) => input.services.ledger.settings()),
    survey: fromPromise<Partial<Context>, Context>(async ({ input }) => {
      const { loadOverviews } = await import('./overview.ts');
      const overviews = await loadOverviews(input);
      if (screenAt(input.route) !== 'stats') return { overviews };
      const { loadHistory } = await import('./history.ts');
      return { history: await loadHistory(overviews, input.page, input) };
    }),
    open: fromPromise<Partial<Context>, Context>(({ input, signal }) => {
      const entry = gameAt(input.route, input.services.games);
      if (!entry) throw new Error('There is no such game.');
      return openRoute(entry, input, input.wish, input.session, signal);
    }),
  },
  guards: {
    atGame: ({ context }) => gameAt(context.route, context.services.games) !== undefined,
    atScreen: ({ context }, name: ScreenName) => screenAt(context.route) === name,
    roundIs: ({ context: { session } }, phase: Phase) =>
      (session?.game.rules.outcome(session.progress.state) ?? 'playing') === phase,
    hasNoRound: ({ context }) => !context.session,
  },
  actions: {
    interpret: enqueueActions(({ context, event, enqueue, self }) => {
      const { session } = context;
      if (event.type !== 'input' || !session) return;
      const roundId = session.progress.round.id;
      const move = session.game.moveFor(event.input, sceneOf(session, context));
      if (typeof move === 'string') enqueue.raise({ type: 'move', move, roundId });
      else
        void move?.then(
          (late) => late !== undefined && self.send({ type: 'move', move: late, roundId }),
          (error: unknown) => self.send({ type: 'fail', error }),
        );
    }),
    play: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'move' || context.session?.progress.round.id !== event.roundId) return;
      const { game, progress: before } = context.session;
      if (before.round.end) return;
      const { move } = event;
      const { ledger, now } = context.services;
      const moment = now();
      const progress = advance(game, before, move, moment);
      const session = { ...context.session, progress };
      const report = game.report(before.state, move, sceneOf(session, context));
      enqueue.assign({ session, feedback: { move, report } });
      if (progress === before) return;
      enqueue(() => ledger.append(game, before.round, move, moment, !!progress.round.end));
    }),
    changeSetting: enqueueActions(({ context: { services, settings }, event, enqueue }) => {
      if (event.type !== 'set') return;
      enqueue.assign({ settings: { ...settings, [event.key]: event.value } });
      enqueue(() => services.ledger.set(event.key, event.value, services.now()));
    }),
    reread: ({ context: basis, self }) => {
      reread(basis).then(
        (found) => found && self.send({ type: 'reread', basis, ...found }),
        (error: unknown) => self.send({ type: 'fail', error }),
      );
    },
    takeReread: enqueueActions(({ context: { session, visit, settings }, event, enqueue }) => {
      if (event.type !== 'reread') return;
      const { basis, progress, surroundings } = event;
      // What was read before the player's latest move would undo that move on screen.
      if (basis.session !== session || basis.visit !== visit || basis.settings !== settings) {
        enqueue.raise({ type: 'stale' });
        return;
      }
      enqueue.assign({
        settings: event.settings,
        session: session && progress && { ...session, progress },
        visit: visit && surroundings && { ...visit, surroundings },
      });
    }),
    note: ({ context: { services, session }, event }) => {
      if (event.type !== 'note') return;
      services.ledger.note(event.roundId, event.key, event.value, session?.game);
    },
    keep: ({ context: { services, visit }, event }) => {
      if (event.type !== 'keep' || !visit) return;
      const { id, content } = event;
      const edited = content?.edited ?? services.now().time;
      services.ledger.keep(id, content && { ...content, id, game: visit.game.id, edited });
    },
    keepProblem: assign({ problem: ({ event }) => ('error' in event ? event.error : undefined) }),
    newDay: assign({ today: ({ context }) => context.services.now().date }),
  },
});
