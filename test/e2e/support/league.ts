import { NOON } from '../../server/support/player.ts';
import { startTestServer } from '../../server/support/server.ts';
import { button, expectState } from './app.ts';

/** The real server on the first day. Each player has a browser profile, and all share one clock. */
export async function leagueSite(browser) {
  let time = NOON;
  const server = await startTestServer({ now: () => time });
  const [pages, faults] = [[], []];
  return {
    ...server,
    faults,
    async player(timezoneId = 'UTC') {
      const viewport = { width: 320, height: 568 };
      const options = { timezoneId, viewport, reducedMotion: 'reduce', serviceWorkers: 'block' };
      const page = await (await browser.newContext(options)).newPage();
      page.on('pageerror', (error) => faults.push(error.stack));
      await page.clock.setFixedTime(time);
      pages.push(page);
      return page;
    },
    async pass(milliseconds) {
      time += milliseconds;
      for (const page of pages) await page.clock.setFixedTime(time);
    },
    async visit(page, route, state = 'league') {
      await page.goto(`${server.url}#/${route}`);
      await expectState(page, state);
    },
    async stop() {
      for (const page of pages) await page.context().close();
      await server.stop();
    },
  };
}

/** Founds a league from `#/league`, and gives its invitation. */
export async function found(page, leagueName, name) {
  await button(page, 'New league').click();
  await page.getByLabel('League name').fill(leagueName);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create').click();
  return page.getByText(/#\/league\/[0-9a-f]{36}$/).textContent();
}

export async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
}

/** The table's rows, each as its cells joined by bars. */
export const rowsOf = (page) =>
  page
    .locator('.league-table tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent).join('|')),
    );
