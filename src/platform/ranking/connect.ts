import type { Ledger } from '../../storage/store.ts';
import type { Ranking } from './ranking.ts';

let ranking: Promise<Ranking> | undefined;

/** The ranking, if a server has announced itself in the page. A plain static host has none. */
export function connectRanking(ledger: Ledger): Promise<Ranking> | undefined {
  const address = document.querySelector('meta[name=inkling-ranking]')?.getAttribute('content');
  if (!address) return undefined;
  return (ranking ??= import('./ranking.ts').then(({ Ranking }) => new Ranking(address, ledger)));
}
