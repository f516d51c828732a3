import type { Days } from '../core/days.ts';
import type { Game, GameContext, GameEntry } from '../core/game.ts';
import type { Guide } from '../core/guide.ts';
import type { Packs } from '../core/packs.ts';
import type { Replayed, Round } from '../core/round.ts';
import { inLanguage, type Summary } from '../core/summary.ts';
import type { Context, CurrentRound } from './context.ts';
import { chosenPacks, packsOf } from './languages.ts';
import type { Services } from './services.ts';

/** The code of the games that have loaded, which a move cannot wait for. */
const loaded = new Map<string, Game>();

export async function loadGame(entry: GameEntry): Promise<Game> {
  const { game } = await entry.load();
  loaded.set(game.id, game);
  return game;
}

/** The game of a round that has been opened, in that round's language. */
export function gameOf({ round }: { round: Pick<Round, 'game' | 'language'> }): Game {
  const game = loaded.get(round.game);
  if (!game) throw new Error(`The game ${round.game} has not been loaded.`);
  return inLanguage(game, round.language);
}

/** Where a game is asked to play: a route, on a date, with the player's settings. */
export type Occasion = Pick<Context, 'route' | 'today' | 'settings'>;

export interface OpenGame {
  readonly game: Game;
  readonly context: GameContext;
}

/** Loads a game and its history. Lists, challenges and matches have one history for all languages. */
export async function openGame(
  entry: GameEntry,
  occasion: Occasion,
  services: Services,
  packs = chosenPacks(services, occasion.settings),
): Promise<OpenGame> {
  const hasLanguages = occasion.route[0] === entry.id && !entry.isOffMenu;
  const game = inLanguage(await loadGame(entry), hasLanguages ? packs.language.code : undefined);
  const summary = await services.store.summary(game);
  return { game, context: gameContext(game, summary, packs, occasion, services) };
}

export function contextOf(current: CurrentRound, app: Occasion, services: Services): GameContext {
  const { route, summary, language } = current;
  const packs = packsOf(services, language.code);
  return gameContext(gameOf(current), summary, packs, { ...app, route }, services);
}

function gameContext(
  game: Game,
  summary: Summary,
  packs: Packs,
  { route, today, settings }: Occasion,
  services: Services,
): GameContext {
  const { store, games, canSpeak } = services;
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
  const words = { packs, packsOf: (code: string) => packsOf(services, code) };
  return { route, today, settings, summary, ...words, canSpeak, saved };
}

export interface LoadedGame extends OpenGame, Pick<GameEntry, 'id' | 'title' | 'accent'> {
  readonly guide: Guide<GameContext>;
  /** The game in every language, this one too. The run of days and the milestones span them all. */
  readonly everyLanguage: readonly OpenGame[];
  readonly roundIn: (slot: string) => Promise<Replayed | undefined>;
}

/** A game's daily results, in each language. */
export const daysOf = ({ everyLanguage }: LoadedGame): Days[] =>
  everyLanguage.map(({ context }) => context.summary.days);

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
      const occasion = { ...app, route: [id] };
      const chosen = chosenPacks(services, app.settings);
      const others = entry.isOffMenu ? [] : services.packs.filter((packs) => packs !== chosen);
      const [{ guide }, own, ...rest] = await Promise.all([
        entry.loadGuide(),
        openGame(entry, occasion, services, chosen),
        ...others.map((packs) => openGame(entry, occasion, services, packs)),
      ]);
      const roundIn: LoadedGame['roundIn'] = (slot) => store.roundAt(own.game, { slot });
      return { id, title, accent, ...own, guide, everyLanguage: [own, ...rest], roundIn };
    }),
  );
}
