import type { Detour, GameEntry } from '../core/game.ts';
import { countsOf, DAYS_PLAYED } from '../core/journal.ts';
import type { Page } from '../core/view.ts';
import { viewData } from '../ui/view.ts';
import type { Context } from './context.ts';
import { type LoadedGame, loadEveryGame } from './games.ts';
import { messages } from './messages.ts';
import type { ScreenName } from './routes.ts';
import type { SettingsData } from './screens/settings.ts';
import type { Services } from './services.ts';
import type { LinkData } from './sync/link-page.ts';

const ROUNDS_PER_PAGE = 20;

type Label = Pick<GameEntry, 'id' | 'title' | 'accent'>;

/** A game that is off the menu has no statistics until it has been played. */
async function onMenuOrPlayed({ games, store }: Services): Promise<GameEntry[]> {
  const shown = await Promise.all(
    games.map(async ({ id, isOffMenu }) => !isOffMenu || store.hasPlayed(id)),
  );
  return games.filter((_, place) => shown[place]);
}

/** Asks something of each game, and labels each answer. */
async function fromEach<Answer>(
  games: Promise<LoadedGame[]>,
  ask: (game: LoadedGame) => Answer | Promise<Answer>,
): Promise<(Label & Answer)[]> {
  return Promise.all(
    (await games).map(async (loaded) => {
      const { id, title, accent } = loaded;
      return { id, title, accent, ...(await ask(loaded)) };
    }),
  );
}

export async function loadCalendar(app: Context, services: Services, why: Detour): Promise<Page> {
  const [{ calendarPage }, games] = await Promise.all([
    import('./today/calendar.ts'),
    loadEveryGame(app, services),
  ]);
  return calendarPage(app, games, why);
}

/** Loads the view and the data of each of the app's own screens. */
export const loadPage: Record<ScreenName, (app: Context, services: Services) => Promise<Page>> = {
  async menu(app, services) {
    const [{ menuPage }, games] = await Promise.all([
      import('./screens/menu.ts'),
      loadEveryGame(app, services),
    ]);
    return menuPage(
      app.today,
      games,
      services.games.flatMap((entry) => entry.extras ?? []),
    );
  },

  async today(app, services) {
    const [{ finishPage }, games] = await Promise.all([
      import('./today/finish.ts'),
      loadEveryGame(app, services),
    ]);
    return finishPage(app.today, games);
  },

  async together(_app, { rankingApi }) {
    const { InkTogether } = await import('./screens/together.ts');
    return { heading: messages.together, view: viewData(InkTogether, { hasServer: !!rankingApi }) };
  },

  async settings(app, services) {
    const [{ InkSettings }, games, damaged, linking] = await Promise.all([
      import('./screens/settings.ts'),
      fromEach(loadEveryGame(app, services), async ({ guide, context }) => ({
        settings: await guide.settings(context),
      })),
      services.store.countDamaged(),
      services.syncServer ? import('./sync/settings.ts') : undefined,
      // A browser would remember its failure to load this for a choice that is made offline.
      import('../platform/language-download.ts'),
    ]);
    const offer = {
      languages: services.packs.map(({ language: { code, name } }) => ({ code, name })),
      textLanguage: services.textLanguage,
    };
    const sync = linking && viewData(linking.InkSyncSettings, { isLinked: false });
    const question = linking?.eraseQuestion(await services.store.linkStatus());
    return {
      heading: messages.settings,
      view: viewData<SettingsData>(InkSettings, { offer, games, damaged, sync, question }),
    };
  },

  async help(app, services) {
    const [{ InkHelp }, games] = await Promise.all([
      import('./screens/help.ts'),
      fromEach(loadEveryGame(app, services, services.games), ({ guide: { help } }) =>
        typeof help === 'function' ? help() : help,
      ),
    ]);
    // `#/help/wheel` puts that game first.
    games.sort((a, b) => Number(b.id === app.route[1]) - Number(a.id === app.route[1]));
    return { heading: messages.help, view: viewData(InkHelp, { games }) };
  },

  async stats(app, services) {
    const loading = loadEveryGame(app, services, await onMenuOrPlayed(services));
    const [{ InkStats }, loaded] = await Promise.all([import('./screens/stats.ts'), loading]);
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
    const games = await fromEach(loading, async ({ guide, context }) => {
      const journal = await context.saved.journal();
      return {
        ...(await guide.statistics(context, journal)),
        days: countsOf(journal, DAYS_PLAYED),
      };
    });
    // A newcomer is shown a welcome, and need not wait for the drawings.
    const hasPlayed = games.some(({ days }) => days.size > 0);
    const milestones = hasPlayed
      ? (await import('./milestones/gallery.ts')).galleryOf(loaded)
      : undefined;
    const history = { rounds, skip, step: ROUNDS_PER_PAGE, hasOlder: past.hasOlder };
    return {
      heading: messages.stats,
      view: viewData(InkStats, {
        games,
        history,
        today: app.today,
        milestones,
      }),
    };
  },

  async link({ route: [, token] }) {
    const { InkLinkPage } = await import('./sync/link-page.ts');
    return { heading: messages.link, view: viewData<LinkData>(InkLinkPage, { token }) };
  },

  async league(app, services) {
    return (await import('./league/page.ts')).leaguePage(app, services);
  },

  async about() {
    const { InkAbout } = await import('./screens/about.ts');
    return { heading: messages.about, view: viewData(InkAbout, INKLING) };
  },
};
