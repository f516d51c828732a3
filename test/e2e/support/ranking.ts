import { NOON, playerOn, solve } from '../../server/support/player.ts';
import { startTestServer } from '../../server/support/server.ts';
import { expectState, solveDaily } from './app.ts';

/** The real server on the first day, with rivals on 1, 2, 4, 4 and 6 guesses, and one clock for both sides. */
export async function rankedSite(page, options = {}) {
  let time = NOON;
  const server = await startTestServer({ now: () => time, ...options });
  for (const guesses of [1, 2, 4, 4, 6]) await playerOn(server).put(solve(guesses, 60));
  const requests = [];
  page.on('request', (request) => request.url().includes('/api/') && requests.push(request));
  const setTime = (next) => page.clock.setFixedTime((time = next));
  await setTime(time);
  return {
    ...server,
    requests,
    setTime,
    /** Solves a day's phrase with three guesses in 47 seconds. */
    async solve(route = 'daily', base = server.url) {
      await page.goto(`${base}#/${route}`);
      await expectState(page, 'playing');
      await page.keyboard.type('eta');
      await setTime(time + 47_000);
      await solveDaily(page);
    },
  };
}
