import { fromCallback } from 'xstate';
import type { LeagueIntent } from '../../core/intent.ts';
import { isInLeagues } from '../../core/ranking.ts';
import type { Services } from '../services.ts';

/** Stands in for the chart in `league/`, which loads only for members and on the league screens. */
export const leagueActor = (services: Services) =>
  fromCallback<LeagueIntent>(({ sendBack, receive }) => {
    const { store, rankingApi } = services;
    if (!rankingApi) return;
    let chart: Promise<(intent: LeagueIntent) => void> | undefined;
    const pass = (intent: LeagueIntent): void => {
      chart ??= import('../league/chart.ts').then(({ start }) => start(services, sendBack));
      chart.then(
        (send) => send(intent),
        () => (chart = undefined),
      );
    };
    const check = (): void =>
      void store.ranking().then((record) => {
        if (chart ?? isInLeagues(record)) pass({ type: 'league.check' });
      });
    receive((intent) => (intent.type === 'league.check' ? check() : pass(intent)));
    store.addEventListener('change', check);
    check();
  });
