import type { Statistics } from '../core/game.ts';
import { type PastRound, readHistory } from '../platform/storage/history.ts';
import type { Overview } from './overview.ts';
import type { World } from './session.ts';

export const ROUNDS_PER_PAGE = 20;

/** Charts of recent form look back over this many rounds. */
const RECENT = 120;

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
  const [recent, shown] = await world.services.ledger.queue.read(
    async (tables) =>
      [
        await readHistory(tables, scorers, 0, RECENT),
        await readHistory(tables, scorers, page * ROUNDS_PER_PAGE, ROUNDS_PER_PAGE),
      ] as const,
  );
  const games = await Promise.all(
    overviews.map(async (overview) => {
      const own = recent.rounds
        .map(({ round }) => round)
        .filter(({ game }) => game === overview.game.id);
      return { ...overview, ...(await overview.guide.statistics(overview.surroundings, own)) };
    }),
  );
  return { games, page, ...shown };
}
