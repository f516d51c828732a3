import type { DateKey } from '../../core/calendar.ts';
import type { LeagueTable } from '../../core/league.ts';
import type { Round } from '../../core/round.ts';
import type { Context } from '../context.ts';
import type { Services } from '../services.ts';
import { messages } from './messages.ts';
import { firstOpenDate, keyOf } from './results.ts';

export type Member = LeagueTable['members'][number];
export type Span = 'today' | 'week';

export const ownRow = ({ members, league }: LeagueTable): Member | undefined =>
  members.find(({ id }) => id === league.you.id);

/** How the player stands to the leader, or to the runner-up if they lead. */
export function gapIn(table: LeagueTable, span: Span): string {
  const own = ownRow(table);
  const [rival] = table.members
    .filter((row) => row !== own)
    .sort((a, b) => a[span].rank - b[span].rank);
  if (!own || !rival) return messages.gap.alone;
  const lead = own[span].points - rival[span].points;
  if (lead === 0)
    return own[span].points === 0 ? messages.gap.none : messages.gap.level(rival.name);
  return lead > 0 ? messages.gap.ahead(lead, rival.name) : messages.gap.behind(-lead, rival.name);
}

/** The line on a daily puzzle's result. It speaks of the largest league, and leads to them all. */
export async function standingAfter(
  round: Round,
  date: DateKey,
  { league: status, today }: Context,
  { store }: Services,
): Promise<{ label: string; route: string } | undefined> {
  const { leagues, tables, sent, since = today } = await (await store.forLeagues()).record();
  const [league] = leagues.toSorted((a, b) => b.size - a.size);
  if (!league || round.start.date !== date || date < since || date < firstOpenDate(today))
    return undefined;
  const route = leagues.length === 1 ? `league/${league.id}` : 'league';
  const answer = sent[keyOf(date, round.game)];
  if (typeof answer === 'string') return { label: messages.explain(answer), route };
  if (answer === undefined)
    return status?.cause ? { label: messages.result.waiting, route } : undefined;
  const table = tables[league.id]?.table;
  const own = table?.date === date && ownRow(table);
  const label =
    own && round.game in own.today.results
      ? messages.result.place(answer, own.today.rank, table.members.length, league.name)
      : messages.result.counted(answer);
  return { label, route };
}
