import type { Game, GameEntry, Guide, Surroundings } from '../core/game.ts';
import type { Setting } from '../core/settings.ts';
import type { Replayed } from '../platform/storage/records.ts';
import { screenAt } from './routes.ts';
import { surroundingsOf, type World } from './session.ts';

/** What the menu, settings and help show of one game. */
export interface Overview {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly guide: Guide;
  readonly surroundings: Surroundings;
  readonly current: Replayed | undefined;
  readonly settings: readonly Setting[];
}

async function overviewOf(entry: GameEntry, world: World): Promise<Overview> {
  const screen = screenAt(world.route);
  const [game, guide] = await Promise.all([entry.load(), entry.loadGuide()]);
  const surroundings = await surroundingsOf(game, { ...world, route: [entry.id] });
  const place = screen === 'menu' ? await game.locate(surroundings) : undefined;
  const current =
    place && !('show' in place) ? await world.services.ledger.roundAt(game, place) : undefined;
  const settings = screen === 'settings' ? await guide.settings(surroundings) : [];
  return { entry, game, guide, surroundings, current, settings };
}

export function loadOverviews(world: World): Promise<Overview[]> {
  return Promise.all(world.services.games.map((entry) => overviewOf(entry, world)));
}
