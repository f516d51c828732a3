import type { Statistics } from '../core/game.ts';
import { type Counts, countsOf, DAYS_PLAYED } from '../core/journal.ts';
import { type PastRound, readHistory } from '../storage/history.ts';
import type { Overview } from './overview.ts';
import type { World } from './session.ts';

export const ROUNDS_PER_PAGE = 20;

/** What the statistics screen shows. */
export interface History {
  readonly games: readonly (Overview & Statistics & { days: Counts })[];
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
    overviews.map(async (overview) => {
      const { guide, surroundings } = overview;
      const journal = await surroundings.journal();
      const statistics = await guide.statistics(surroundings, journal);
      return { ...overview, ...statistics, days: countsOf(journal, DAYS_PLAYED) };
    }),
  );
  return { games, page, ...shown };
}
