import type { Game, GameContext, GameEntry } from '../core/game.ts';
import type { Guide } from '../core/guide.ts';
import type { Replayed } from '../core/round.ts';
import type { Summary } from '../core/summary.ts';
import type { Context } from './context.ts';
import type { Services } from './services.ts';

/** The code of the games that have loaded, which a move cannot wait for. */
const loaded = new Map<string, Game>();

export async function loadGame(entry: GameEntry): Promise<Game> {
  const { game } = await entry.load();
  loaded.set(game.id, game);
  return game;
}

/** The game of a round that has been opened. */
export function gameOf({ round }: { round: { game: string } }): Game {
  const game = loaded.get(round.game);
  if (!game) throw new Error(`The game ${round.game} has not been loaded.`);
  return game;
}

export function gameContext(
  game: Game,
  summary: Summary,
  { route, today, settings }: Pick<Context, 'route' | 'today' | 'settings'>,
  { store, packs, games, canSpeak }: Services,
): GameContext {
  const named = async (id: string | undefined): Promise<Game> => {
    const entry = games.find((other) => other.id === id);
    return entry ? loadGame(entry) : game;
  };
  const saved: GameContext['saved'] = {
    roundIn: async (slot, id) => (await store.roundAt(await named(id), { slot }))?.round,
    unfinished: () => store.unfinishedRounds(game),
    journal: async (id) => store.journal(await named(id)),
    lists: () => store.lists(),
    draft: (name) => store.draft(name),
  };
  return { route, today, settings, summary, packs, canSpeak, saved };
}

export interface LoadedGame extends Pick<GameEntry, 'id' | 'title' | 'accent'> {
  readonly game: Game;
  readonly guide: Guide<GameContext>;
  readonly context: GameContext;
  readonly roundIn: (slot: string) => Promise<Replayed | undefined>;
}

/** For the screens that speak of all games with a guide. Most speak only of those on the menu. */
export function loadEveryGame(
  app: Context,
  services: Services,
  entries: readonly GameEntry[] = services.games.filter(({ isOffMenu }) => !isOffMenu),
): Promise<LoadedGame[]> {
  const { store } = services;
  const guided = entries.flatMap(({ loadGuide, ...entry }) =>
    loadGuide ? [{ ...entry, loadGuide }] : [],
  );
  return Promise.all(
    guided.map(async (entry) => {
      const { id, title, accent } = entry;
      const [game, { guide }] = await Promise.all([loadGame(entry), entry.loadGuide()]);
      const context = gameContext(
        game,
        await store.summary(game),
        { ...app, route: [id] },
        services,
      );
      const roundIn: LoadedGame['roundIn'] = (slot) => store.roundAt(game, { slot });
      return { id, title, accent, game, guide, context, roundIn };
    }),
  );
}
