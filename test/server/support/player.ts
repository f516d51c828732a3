import { randomBytes } from 'node:crypto';

/** The first day, whose phrase is pinned by the schedule's fixture. */
export const DAY = '2026-12-01';
export const PHRASE = "There's a first time for everything";
export const NOON = Date.parse(`${DAY}T12:00:00Z`);
export const FINAL = Date.parse('2026-12-02T12:00:00Z');

/** In an order that leaves the phrase covered until the very last. */
const LETTERS = 'etaoinsrhldcumfpwybvkxjqzg';

export const solve = (guesses, seconds) => ({
  letters: LETTERS.slice(0, guesses),
  wrongSolves: 0,
  solution: PHRASE,
  seconds,
});
export const loss = (guesses, seconds) => ({ ...solve(guesses, seconds), solution: null });

export async function call(url, init?) {
  const response = await fetch(url, init);
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
}

/** A device. `server.api` is read for each request, so it may name several instances in turn. */
export function playerOn(server, id = randomBytes(16).toString('hex'), extraHeaders = {}) {
  const headers = { authorization: `Bearer ${id}`, ...extraHeaders };
  const address = (day, language) =>
    `${server.api}/days/${day}/result${language ? `/${language}` : ''}`;
  return {
    id,
    put: (play, day = DAY, language?) =>
      call(address(day, language), {
        method: 'PUT',
        headers: { ...headers, 'content-type': 'application/json' },
        body: typeof play === 'string' ? play : JSON.stringify(play),
      }),
    get: (day = DAY, language?) => call(address(day, language), { headers }),
    forget: () => call(`${server.api}/player`, { method: 'DELETE', headers }),
  };
}
