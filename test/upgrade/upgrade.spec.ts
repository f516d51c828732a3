// This drives two releases, so it uses only what every release keeps: routes, element and button
// names, and the backup file. It shares no helper that knows today's screens or database.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Site } from '../e2e/support/site.ts';
import { RELEASED_SITE } from './release.ts';

const GAMES = ['hangman', 'daily', 'wheel'];
const lettersIn = (text) => [...new Set(text.toLowerCase().match(/[a-z]/g))].join('');

/** What a player can do, in either release. */
function playerAt(page, site) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const reach = (state) => expect(page.locator('ink-app')).toHaveAttribute('data-state', state);
  async function open(route, state = 'playing') {
    await page.goto(`${site.url}#/`);
    await reach('menu');
    await page.goto(`${site.url}#/${route}`);
    await reach(state);
  }
  async function backup() {
    await open('settings', 'settings');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export backup')]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }
  return {
    press,
    reach,
    open,
    backup,
    type: (keys) => page.keyboard.type(keys),
    /** The letters on the board, in no order, since a release may lay them out anew. */
    shown: async () =>
      (await page.locator('ink-tile[data-state=shown]:visible').allTextContents()).sort().join(''),
    /** Opens a game, and reads its puzzle from a backup. */
    async peek(game) {
      await open(game);
      const { rounds } = await backup();
      await open(game);
      return rounds.find((round) => round.game === game && !round.end).puzzle;
    },
  };
}

async function finishRounds(player) {
  await player.type(lettersIn((await player.peek('hangman')).text));
  await player.reach('won');
  await player.press('Play again');
  await player.reach('playing');
  await player.open('wheel');
  await player.type('start\n');
  await player.press('Next level');
  await player.reach('playing');
  await player.open('daily/2026-12-01');
  await player.type("\nThere's a first time for everything\n");
  await player.reach('won');
}

/** Makes a move in each game, and gives the letters that then show and the keys that would win. */
async function beginRounds(player) {
  const rounds = {};
  for (const game of GAMES) {
    const { text, words } = await player.peek(game);
    const [first, ...rest] = words?.map((word) => `${word}\n`) ?? lettersIn(text);
    const before = await player.shown();
    await player.type(first);
    // The release uncovers a word of the wheel one letter at a time.
    if (words) await expect.poll(player.shown).toHaveLength(words[0].length);
    else await expect.poll(player.shown).not.toBe(before);
    const winningKeys = game === 'daily' ? `\n${text}\n` : rest.join('');
    rounds[game] = { shown: await player.shown(), winningKeys };
  }
  return rounds;
}

test('a player of the release updates, goes offline and finds everything', async ({ page }) => {
  const site = await new Site(RELEASED_SITE).start();
  const player = playerAt(page, site);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  await page.clock.setSystemTime(new Date('2026-12-10T12:00:00'));

  await player.open('settings', 'settings');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  await page.reload();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('radio', { name: 'AZERTY' }).check();
  await player.open('lists', 'page');
  const buffer = Buffer.from('word,clue\nbadger,Digs\notter,Swims\n');
  await page
    .getByLabel('Import list')
    .setInputFiles({ name: 'Week 3.csv', mimeType: 'text/csv', buffer });
  await player.press('Save list');
  await page.getByRole('heading', { name: 'My word lists' }).waitFor();
  await finishRounds(player);
  const begun = await beginRounds(player);
  const before = await player.backup();
  expect(before.rounds.filter(({ end }) => end)).toHaveLength(3);
  expect(before.rounds.filter(({ end, moves }) => !end && moves.length > 0)).toHaveLength(3);
  expect(JSON.stringify(before.documents)).toMatch(/"badger"/);

  site.folder = 'dist';
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.getByRole('button', { name: 'Update' }).waitFor({ timeout: 60_000 });
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  await player.reach('settings');
  await site.stop();
  await page.reload();
  expect(site.page).toContain(await page.locator('script[type=module]').getAttribute('src'));

  const after = await player.backup();
  expect(after.rounds).toEqual(
    expect.arrayContaining(before.rounds.map((round) => expect.objectContaining(round))),
  );
  expect(after.rounds).toHaveLength(before.rounds.length);
  for (const { id, body } of before.documents) {
    expect(after.documents.find((document) => document.id === id)).toMatchObject({ body });
  }
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await player.open('hangman');
  await expect(page.locator('[data-key]').first()).toHaveAttribute('data-key', 'a');
  await page.goto(`${site.url}#/lists`);
  await expect(page.getByText('Week 3').first()).toBeVisible();

  for (const game of GAMES) {
    await player.open(game);
    await expect.poll(player.shown, game).toBe(begun[game].shown);
    await player.type(begun[game].winningKeys);
    await player.reach('won');
  }
  expect(faults).toEqual([]);
});

test('an update replaces a wrong file that the release had cached', async ({ page }) => {
  const site = await new Site(RELEASED_SITE).start();
  const player = playerAt(page, site);
  site.swap = (path) => (path.startsWith('words/') ? site.page : undefined);
  await player.open('settings', 'settings');
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  await page.reload();

  Object.assign(site, { folder: 'dist', swap: () => undefined });
  await page.getByRole('button', { name: 'Update' }).waitFor({ timeout: 60_000 });
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  await site.stop();
  for (const game of GAMES) await player.open(game);
});
