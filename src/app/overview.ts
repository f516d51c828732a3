import type { Card, Game, GameEntry, Guide, Surroundings } from '../core/game.ts';
import type { Setting } from '../core/settings.ts';
import { screenAt } from './routes.ts';
import { surroundingsOf, type World } from './session.ts';

/** What the menu, settings and help show of one game. */
export interface Overview {
  readonly entry: GameEntry;
  readonly game: Game;
  readonly guide: Guide;
  readonly surroundings: Surroundings;
  readonly card: Card | undefined;
  readonly settings: readonly Setting[];
}

async function cardOf(game: Game, guide: Guide, around: Surroundings, world: World): Promise<Card> {
  const place = await game.locate(around);
  const current = 'show' in place ? undefined : await world.services.ledger.roundAt(game, place);
  const card = await guide.card(around, current);
  const isUnderWay = current && !current.round.end && current.round.moves.length > 0;
  return { ...card, call: card.call ?? (isUnderWay ? 'Continue' : 'Play') };
}

async function overviewOf(entry: GameEntry, world: World): Promise<Overview> {
  const screen = screenAt(world.route);
  const [game, guide] = await Promise.all([entry.load(), entry.loadGuide()]);
  const surroundings = await surroundingsOf(game, { ...world, route: [entry.id] });
  const card = screen === 'menu' ? await cardOf(game, guide, surroundings, world) : undefined;
  const settings = screen === 'settings' ? await guide.settings(surroundings) : [];
  return { entry, game, guide, surroundings, card, settings };
}

export function loadOverviews(world: World): Promise<Overview[]> {
  return Promise.all(world.services.games.map((entry) => overviewOf(entry, world)));
}
