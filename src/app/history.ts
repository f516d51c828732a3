import type { Statistics } from '../core/game.ts';
import { type PastRound, readHistory } from '../platform/storage/history.ts';
import type { Overview } from './overview.ts';
import type { World } from './session.ts';

export const ROUNDS_PER_PAGE = 20;

/** What the statistics screen shows. */
export interface History {
  readonly games: readonly (Overview & Statistics)[];
  readonly page: number;
  readonly rounds: readonly PastRound[];
  readonly hasMore: boolean;
}

export async function loadHistory(
  overviews: readonly Overview[],
  page: number,
  world: World,
): Promise<History> {
  const scorers = overviews.map(({ game }) => game);
  const shown = await world.services.ledger.queue.read((tables) =>
    readHistory(tables, scorers, page * ROUNDS_PER_PAGE, ROUNDS_PER_PAGE),
  );
  const games = await Promise.all(
    overviews.map(async (overview) => ({
      ...overview,
      ...(await overview.guide.statistics(overview.surroundings)),
    })),
  );
  return { games, page, ...shown };
}
