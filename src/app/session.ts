import type { DateKey } from '../core/calendar.ts';
import type { Game, GameEntry, Page, Place, Scene, Surroundings } from '../core/game.ts';
import { randomId } from '../core/random.ts';
import { type Round, ROUND_VERSION } from '../core/round.ts';
import type { Settings } from '../core/settings.ts';
import type { Progress, Summary } from '../core/summary.ts';
import type { Route } from '../platform/address.ts';
import type { MachineServices } from './services.ts';

export interface World {
  readonly services: MachineServices;
  readonly route: Route;
  readonly today: DateKey;
  readonly settings: Settings;
}

/** A round on screen. */
export interface Session {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly route: Route;
  readonly place: Place;
  readonly progress: Progress;
}

/** A game's page on screen. */
export interface Visit {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly page: Page;
  readonly surroundings: Surroundings;
}

export interface Wish {
  /** The player wants to play, not to see the last result again. */
  readonly fresh?: boolean;
  readonly choice?: string | undefined;
}

function surroundingsWith(game: Game, summary: Summary, world: World): Surroundings {
  const { services, route, today, settings } = world;
  const peek: Surroundings['peek'] = async (slot) =>
    (await services.ledger.roundAt(game, { slot }))?.round;
  const documents: Surroundings['documents'] = () => services.ledger.documents(game);
  const journal: Surroundings['journal'] = () => services.ledger.journal(game);
  return { route, today, settings, summary, packs: services.packs, peek, journal, documents };
}

export async function surroundingsOf(game: Game, world: World): Promise<Surroundings> {
  return surroundingsWith(game, await world.services.ledger.summary(game), world);
}

export function sceneOf({ game, route, progress }: Session, world: World): Scene {
  return { ...surroundingsWith(game, progress.summary, world), ...progress, route };
}

function isOutdated(game: Game, scene: Scene): boolean {
  return scene.round.moves.length === 0 && game.isOutdated?.(scene) === true;
}

/** Finds what the route leads to: a page, the round kept there, or else a new deal. */
export async function openRoute(
  entry: GameEntry,
  world: World,
  wish: Wish,
  last: Session | undefined,
  signal: AbortSignal,
): Promise<{ session: Session } | { visit: Visit }> {
  const { ledger, now, random } = world.services;
  const { route } = world;
  const game = await entry.load();
  const surroundings = await surroundingsOf(game, world);
  const found = await game.locate(surroundings);
  if ('show' in found) return { visit: { entry, game, page: found, surroundings } };
  // Coming back from settings finds the same round, even if the day has changed meanwhile.
  const isReturn = !wish.fresh && last?.route.join('/') === route.join('/');
  const place = isReturn && last.place.slot !== found.slot ? last.place : found;

  const { summary } = surroundings;
  const ready = async (progress: Progress): Promise<{ session: Session }> => {
    await game.prepare?.({ ...surroundings, ...progress });
    return { session: { entry, game, route, place, progress } };
  };
  const previous = await ledger.roundAt(game, place);
  if (previous && !(previous.round.end && wish.choice !== undefined)) {
    const givesWay = previous.round.end
      ? wish.fresh === true && !place.once
      : isOutdated(game, { ...surroundings, ...previous });
    if (!givesWay) return ready({ ...previous, summary });
  }

  const { slot } = place;
  const deal = await game.deal({ ...surroundings, slot, random, previous, choice: wish.choice });
  const round: Round = {
    id: randomId(random),
    version: ROUND_VERSION,
    game: game.id,
    slot,
    ...deal,
    moves: [],
    start: { ...now() },
  };
  const opened = await ready({ round, state: game.rules.start(round.puzzle), summary });
  // A board that the player left before it was shown must not start its clock.
  signal.throwIfAborted();
  ledger.begin(game, round, previous?.round.id);
  return opened;
}
