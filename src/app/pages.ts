import type { Game, GameContext, GameEntry } from '../core/game.ts';
import type { Guide } from '../core/guide.ts';
import { countsOf, DAYS_PLAYED } from '../core/journal.ts';
import type { Page } from '../core/view.ts';
import { viewData } from '../ui/view.ts';
import type { Context } from './context.ts';
import { gameContext, loadGame } from './games.ts';
import { messages } from './messages.ts';
import type { ScreenName } from './routes.ts';
import type { MenuData } from './screens/menu.ts';
import type { SettingsData } from './screens/settings.ts';
import type { Services } from './services.ts';
import type { LinkData } from './sync/link-page.ts';

const ROUNDS_PER_PAGE = 20;

interface LoadedGame {
  readonly game: Game;
  readonly guide: Guide<GameContext>;
  readonly context: GameContext;
}

type Label = Pick<GameEntry, 'id' | 'title' | 'accent'>;

/** Asks something of every game, and labels each answer. */
function fromEachGame<Answer>(
  app: Context,
  services: Services,
  ask: (game: LoadedGame) => Answer | Promise<Answer>,
): Promise<(Label & Answer)[]> {
  return Promise.all(
    services.games.map(async (entry) => {
      const { id, title, accent } = entry;
      const [game, { guide }] = await Promise.all([loadGame(entry), entry.loadGuide()]);
      const summary = await services.store.summary(game);
      const context = gameContext(game, summary, { ...app, route: [id] }, services);
      return { id, title, accent, ...(await ask({ game, guide, context })) };
    }),
  );
}

/** Loads the view and the data of each of the app's own screens. */
export const loadPage: Record<ScreenName, (app: Context, services: Services) => Promise<Page>> = {
  async menu(app, services) {
    const [{ InkMenu }, cards] = await Promise.all([
      import('./screens/menu.ts'),
      fromEachGame(app, services, async ({ game, guide, context }) => {
        const place = await game.open(context);
        const current = 'view' in place ? undefined : await services.store.roundAt(game, place);
        const isUnderWay = !!current && !current.round.end && current.round.moves.length > 0;
        return { ...(await guide.card(context, current)), isUnderWay };
      }),
    ]);
    const extras = services.games.flatMap((entry) => entry.extras ?? []);
    return { view: viewData<MenuData>(InkMenu, { cards, extras }) };
  },

  async settings(app, services) {
    const [{ InkSettings }, games, damaged, linking] = await Promise.all([
      import('./screens/settings.ts'),
      fromEachGame(app, services, async ({ guide, context }) => ({
        settings: await guide.settings(context),
      })),
      services.store.countDamaged(),
      services.syncServer ? import('./sync/settings.ts') : undefined,
    ]);
    const sync = linking && viewData(linking.InkSyncSettings, { isLinked: false });
    const question = linking?.eraseQuestion(await services.store.linkStatus());
    return {
      heading: messages.settings,
      view: viewData<SettingsData>(InkSettings, { games, damaged, sync, question }),
    };
  },

  async help(app, services) {
    const [{ InkHelp }, games] = await Promise.all([
      import('./screens/help.ts'),
      fromEachGame(app, services, ({ guide }) => guide.help),
    ]);
    // `#/help/wheel` puts that game first.
    games.sort((a, b) => Number(b.id === app.route[1]) - Number(a.id === app.route[1]));
    return { heading: messages.help, view: viewData(InkHelp, { games }) };
  },

  async stats(app, services) {
    const [{ InkStats }, loaded] = await Promise.all([
      import('./screens/stats.ts'),
      fromEachGame(app, services, (game) => game),
    ]);
    // `#/stats/20` starts after the latest 20 rounds.
    const skip = Number(/^\d{1,9}$/.exec(app.route[1] ?? '0')?.[0] ?? 0);
    const past = await services.store.pastRounds(
      loaded.map(({ game }) => game),
      skip,
      ROUNDS_PER_PAGE,
    );
    const rounds = past.rounds.flatMap((played) =>
      loaded
        .filter(({ id }) => id === played.round.game)
        .map(({ title: game, accent, guide, context }) => ({
          game,
          accent,
          end: played.round.end,
          ...guide.recap(played, context),
        })),
    );
    const games = await fromEachGame(app, services, async ({ guide, context }) => {
      const journal = await context.saved.journal();
      return {
        ...(await guide.statistics(context, journal)),
        days: countsOf(journal, DAYS_PLAYED),
      };
    });
    const history = { rounds, skip, step: ROUNDS_PER_PAGE, hasOlder: past.hasOlder };
    return {
      heading: messages.stats,
      view: viewData(InkStats, { games, history, today: app.today }),
    };
  },

  async link({ route: [, token] }) {
    const { InkLinkPage } = await import('./sync/link-page.ts');
    return { heading: messages.link, view: viewData<LinkData>(InkLinkPage, { token }) };
  },

  async about() {
    const { InkAbout } = await import('./screens/about.ts');
    return { heading: messages.about, view: viewData(InkAbout, INKLING) };
  },
};
