import * as v from 'valibot';
import { addDays, type DateKey } from '../../core/calendar.ts';
import { daySlot } from '../../core/day-routes.ts';
import type { LeagueRecord } from '../../core/league-status.ts';
import { hashOfAnswer, LEAGUE_GAMES, LEAGUE_LIMITS, type LeagueTable } from '../../core/league.ts';
import { LeagueError, type Play } from '../../platform/league-api.ts';
import { loadGame } from '../games.ts';
import type { Services } from '../services.ts';

/** The causes that may go away by themselves. */
const PASSING = [
  'unreachable',
  'unavailable',
  'fault',
  'no-route',
  'rate-limit',
  'too-early',
  'too-many-wrong-codes',
];

const answerSchema = v.union([
  v.object({ text: v.string() }),
  v.object({ words: v.array(v.string()) }),
]);

export const isPassing = (cause: string): boolean => PASSING.includes(cause);

export const causeOf = (error: unknown): string =>
  error instanceof LeagueError ? error.message : 'unreachable';

export const keyOf = (date: DateKey, game: string): string => `${date}/${game}`;

/** A date stays open for `lateDays` once it has ended everywhere, which takes up to two days more. */
export const firstOpenDate = (today: DateKey): DateKey =>
  addDays(today, -LEAGUE_LIMITS.lateDays - 2);

/** The finished rounds are the outbox: those played on their own date that have had no answer. */
export async function unsentResults(
  { since, sent }: LeagueRecord,
  { games, store, now }: Pick<Services, 'games' | 'store' | 'now'>,
): Promise<{ date: DateKey; game: string; play: Play }[]> {
  if (since === undefined) return [];
  const today = now().date;
  const isOpen = (date: DateKey): boolean =>
    date >= since && date >= firstOpenDate(today) && date <= today;
  const unsent = [];
  for (const entry of games.filter(({ id }) => LEAGUE_GAMES.some((game) => game === id))) {
    const game = await loadGame(entry);
    for (const [date, { id, isInTime }] of (await store.summary(game)).days) {
      if (!isInTime || !isOpen(date) || keyOf(date, game.id) in sent) continue;
      const found = await store.roundAt(game, { slot: daySlot(game.id, date), roundId: id });
      if (!found) continue;
      const answer = v.parse(answerSchema, found.round.puzzle);
      const puzzle = 'text' in answer ? hashOfAnswer(answer.text) : hashOfAnswer(...answer.words);
      unsent.push({ date, game: game.id, play: { moves: found.round.moves, puzzle } });
    }
  }
  // A date that the server says has not begun must not hold up the others.
  return unsent.sort((a, b) => a.date.localeCompare(b.date));
}

/** A server that was restored from a backup shows fewer points than it took. Those days are sent again. */
export function withoutLostDays(
  sent: LeagueRecord['sent'],
  table: LeagueTable,
): LeagueRecord['sent'] {
  const days = table.members.find(({ id }) => id === table.league.you.id)?.week.days ?? [];
  const lost = days.flatMap((points, index) => {
    const keys = LEAGUE_GAMES.map((game) => keyOf(addDays(table.week, index), game));
    const taken = keys.map((key) => sent[key]).filter((answer) => typeof answer === 'number');
    return taken.reduce((sum, each) => sum + each, 0) > points ? keys : [];
  });
  return Object.fromEntries(Object.entries(sent).filter(([key]) => !lost.includes(key)));
}
