import * as v from 'valibot';
import type { DateKey } from '../../core/calendar.ts';
import { rankSchema } from '../../core/rank.ts';

const TIMEOUT_MS = 10_000;

export const standingSchema = v.object({
  ...rankSchema.entries,
  final: v.boolean(),
  spread: v.optional(
    v.object({ solved: v.array(v.tuple([v.number(), v.number()])), unsolved: v.number() }),
    { solved: [], unsolved: 0 },
  ),
});

export type Standing = v.InferOutput<typeof standingSchema>;

/** `later` means that asking again may work. A refusal would only be repeated. */
export type Answer = Standing | 'later' | { refusal: string };

const isWorthRetrying = (status: number): boolean =>
  status === 408 || status === 429 || status >= 500;

export class RankingApi {
  readonly #base: string;

  constructor(base: string) {
    this.#base = base.replace(/\/$/, '');
  }

  /** Sends a day's play, or with none, asks how the one sent earlier stands. */
  async result(id: string, date: DateKey, play?: unknown): Promise<Answer> {
    const response = await this.#request(id, play ? 'PUT' : 'GET', `days/${date}/result`, play);
    if (!response || isWorthRetrying(response.status)) return 'later';
    const body: unknown = await response.json().catch(() => undefined);
    if (!response.ok) {
      const hasCause = v.is(v.object({ error: v.string() }), body);
      return { refusal: hasCause ? body.error : `The server answered ${response.status}.` };
    }
    const standing = v.safeParse(standingSchema, body);
    return standing.success ? standing.output : 'later';
  }

  /** Resolves to whether the matter is settled. */
  async forget(id: string): Promise<boolean> {
    const response = await this.#request(id, 'DELETE', 'player');
    return response !== undefined && !isWorthRetrying(response.status);
  }

  #request(
    id: string,
    method: string,
    path: string,
    body?: unknown,
  ): Promise<Response | undefined> {
    return fetch(`${this.#base}/${path}`, {
      method,
      headers: { authorization: `Bearer ${id}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      credentials: 'omit',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
  }
}
