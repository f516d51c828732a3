import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import { type DateKey, isDateKey } from '../../core/calendar.ts';
import { FIRST_DAY, positionOf } from '../../games/daily/rules/schedule.ts';
import type { Phrase } from '../../games/daily/rules/phrase-table.ts';
import { firstKeptDay, firstMomentOf, isFinal } from '../days.ts';
import { createLeagueApi, forgetInLeagues, type LeagueNeeds } from '../leagues/routes.ts';
import type { Settings } from '../settings.ts';
import type { Results } from '../store/results.ts';
import type { PuzzleKey } from '../store/schema.ts';
import { createSyncApi, type SyncNeeds } from '../sync/routes.ts';
import { parsePlay, scoreOf } from './play.ts';
import { rateLimiter } from './rate-limit.ts';
import { answerFailure, refuse } from './refusal.ts';
import { allowOnly, limitBodyTo, playerOf } from './request.ts';

/** Relative to the page, so that it holds behind a proxy that adds a sub-path. */
export const API_PATH = 'api/v1';

interface Needs extends LeagueNeeds, SyncNeeds {
  readonly settings: Settings;
  readonly schedule: readonly Phrase[];
  readonly results: Results;
  readonly now: () => number;
  readonly log: (line: string) => void;
}

function dateOf(c: Context, now: number, { retentionDays }: Settings): DateKey {
  const date = c.req.param('date') ?? '';
  if (!isDateKey(date)) refuse(400, 'The date must be a real one, written as YYYY-MM-DD.');
  if (date < FIRST_DAY) refuse(404, `There is no phrase before ${FIRST_DAY}.`);
  if (now < firstMomentOf(date)) refuse(422, `${date} has not begun anywhere yet.`);
  if (retentionDays > 0 && date < firstKeptDay(retentionDays, now)) {
    refuse(410, `This server no longer keeps the results of ${date}.`);
  }
  return date;
}

/** The ranking is of the English phrase. */
const phraseOf = (day: DateKey): PuzzleKey => ({ day, game: 'daily', language: 'en' });

export function createApi(needs: Needs): Hono {
  const { settings, schedule, results, now, log } = needs;
  const api = new Hono();
  api.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    await next();
  });
  if (settings.allowedOrigins.length > 0) {
    api.use(
      cors({
        origin: [...settings.allowedOrigins],
        allowMethods: ['GET', 'PUT', 'DELETE'],
        allowHeaders: ['Authorization', 'Content-Type'],
        exposeHeaders: ['Retry-After'],
        maxAge: 86_400,
      }),
    );
  }

  // Ahead of the limit, so that a busy proxy's own checks never fail it.
  api.get('/health', async (c) => {
    await results.check();
    return c.json({ status: 'ok' });
  });
  const limitRate = rateLimiter(settings, now);
  api.route('/leagues', createLeagueApi(needs, limitRate));
  api.use(limitRate);

  api.put('/days/:date/result', limitBodyTo(2), async (c) => {
    const [player, date] = [playerOf(c), dateOf(c, now(), settings)];
    const body = await c.req.text().catch(() => refuse(400, 'The body was cut short.'));
    const phrase = schedule[positionOf(date, schedule.length)];
    if (!phrase) throw new Error('The schedule is empty.');
    const score = scoreOf(parsePlay(body), phrase, date, now());

    const final = isFinal(date, now());
    const standing = await (final
      ? results.standingOf(player, phraseOf(date))
      : results.add(player, phraseOf(date), score));
    if (standing) return c.json({ ...standing, final, late: false });
    if (!final) refuse(409, 'The result was deleted as it arrived.');
    return c.json({ ...(await results.standingIfAdded(phraseOf(date), score)), final, late: true });
  });
  api.get('/days/:date/result', async (c) => {
    const [player, date] = [playerOf(c), dateOf(c, now(), settings)];
    const final = isFinal(date, now());
    const standing = await results.standingOf(player, phraseOf(date));
    if (!standing) refuse(404, `This player has no result for ${date}.`);
    return c.json({ ...standing, final, late: false });
  });

  const withdraw = (player: string): Promise<void> =>
    results.forget(player, (date) => isFinal(date, now()));
  api.delete('/player/ranking', async (c) => {
    await withdraw(playerOf(c));
    return c.body(null, 204);
  });
  const forget = async (player: string): Promise<void> => {
    await withdraw(player);
    await forgetInLeagues(needs, player);
  };
  api.delete('/player', async (c) => {
    await forget(playerOf(c));
    return c.body(null, 204);
  });
  if (settings.sync) api.route('/', createSyncApi(needs, forget));

  api.all('/health', allowOnly('GET'));
  api.all('/days/:date/result', allowOnly('GET, PUT'));
  api.all('/player', allowOnly('DELETE'));
  api.all('/player/ranking', allowOnly('DELETE'));
  api.all('*', () => refuse(404, 'The API has no such address.'));

  api.onError(answerFailure(log, { withCodes: false }));
  return api;
}
