import { createHash } from 'node:crypto';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { type DateKey, isDateKey } from '../../core/calendar.ts';
import { FIRST_DAY, positionOf } from '../../games/daily/rules/schedule.ts';
import type { Phrase } from '../../games/daily/rules/phrase-table.ts';
import { causeOf } from '../cause.ts';
import { firstKeptDay, firstMomentOf, isFinal } from '../days.ts';
import type { Settings } from '../settings.ts';
import { DatabaseDown } from '../store/database.ts';
import type { Results } from '../store/results.ts';
import { parsePlay, scoreOf } from './play.ts';
import { rateLimiter } from './rate-limit.ts';
import { refuse } from './refusal.ts';

/** Relative to the page, so that it holds behind a proxy that adds a sub-path. */
export const API_PATH = 'api/v1';

interface Needs {
  readonly settings: Settings;
  readonly schedule: readonly Phrase[];
  readonly results: Results;
  readonly now: () => number;
  readonly log: (line: string) => void;
}

/** A hash of the bearer token. The token itself goes no further than this. */
function playerOf(c: Context): string {
  const token = /^Bearer +([\w.~-]{16,128})$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  if (token !== undefined) return createHash('sha256').update(token).digest('base64url');
  c.header('WWW-Authenticate', 'Bearer');
  return refuse(401, 'Authorization must be "Bearer" and an id of 16 to 128 URL-safe characters.');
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

const MOST_BYTES = 2048;
const limitStream = bodyLimit({
  maxSize: MOST_BYTES,
  onError: () => refuse(413, 'The body is larger than 2 kB.'),
});

/** Node holds a body to its stated length, so a short one can skip Hono's costly stream. */
const limitBody: MiddlewareHandler = (c, next) =>
  Number(c.req.header('Content-Length')) <= MOST_BYTES ? next() : limitStream(c, next);

const allowOnly = (methods: string) => (c: Context) => {
  c.header('Allow', methods);
  return refuse(405, `This address takes only ${methods}.`);
};

export function createApi({ settings, schedule, results, now, log }: Needs): Hono {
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
  api.use(rateLimiter(settings, now));

  api.put('/days/:date/result', limitBody, async (c) => {
    const [player, date] = [playerOf(c), dateOf(c, now(), settings)];
    const body = await c.req.text().catch(() => refuse(400, 'The body was cut short.'));
    const phrase = schedule[positionOf(date, schedule.length)];
    if (!phrase) throw new Error('The schedule is empty.');
    const score = scoreOf(parsePlay(body), phrase, date, now());

    const final = isFinal(date, now());
    const standing = await (final
      ? results.standingOf(player, date)
      : results.add(player, date, score));
    if (standing) return c.json({ ...standing, final, late: false });
    if (!final) refuse(409, 'The result was deleted as it arrived.');
    return c.json({ ...(await results.standingIfAdded(date, score)), final, late: true });
  });
  api.get('/days/:date/result', async (c) => {
    const [player, date] = [playerOf(c), dateOf(c, now(), settings)];
    const final = isFinal(date, now());
    const standing = await results.standingOf(player, date);
    if (!standing) refuse(404, `This player has no result for ${date}.`);
    return c.json({ ...standing, final, late: false });
  });
  api.delete('/player', async (c) => {
    await results.forget(playerOf(c), (date) => isFinal(date, now()));
    return c.body(null, 204);
  });

  api.all('/health', allowOnly('GET'));
  api.all('/days/:date/result', allowOnly('GET, PUT'));
  api.all('/player', allowOnly('DELETE'));
  api.all('*', () => refuse(404, 'The API has no such address.'));

  api.onError((error, c) => {
    if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
    if (error instanceof DatabaseDown) {
      return c.json({ error: error.message }, 503, { 'Retry-After': '5' });
    }
    log(`A ${c.req.method} request failed: ${causeOf(error)}`);
    return c.json({ error: 'The server met a fault of its own.' }, 500);
  });
  return api;
}
