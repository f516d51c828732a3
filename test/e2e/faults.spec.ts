import {
  board,
  button,
  expect,
  expectState,
  figure,
  lettersIn,
  lettersNotIn,
  link,
  openRound,
  playAgain,
  stored,
  test,
  untilOfflineReady,
  winHangman,
} from './support/app.ts';
import { exportBackup } from './support/backups.ts';

const NOT_SAVING = /Progress is not being saved/;
const movesStored = async (page) => (await openRound(page, 'hangman')).moves.join('');

/** Ends a round without looking the word up in storage. */
async function playBlind(page) {
  await page.keyboard.type('zqxjkvbpygfwmucldrhsnioate');
  await expect(page.locator('ink-app')).toHaveAttribute('data-state', /won|lost/);
}

async function exportedRounds(page) {
  await link(page, 'Settings').click();
  return JSON.parse(await exportBackup(page)).rounds;
}

test('with storage blocked, play and export go on, and saving catches up', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Storage.prototype.getItem = Storage.prototype.setItem = indexedDB.open;
  });
  await open('hangman');
  await expect(page.getByText(NOT_SAVING)).toBeVisible();
  await playBlind(page);
  await playAgain(page);
  await playBlind(page);
  const rounds = await exportedRounds(page);
  expect(rounds.filter(({ end }) => end)).toHaveLength(2);

  await page.evaluate(() => delete indexedDB.open);
  await expect(page.getByText(NOT_SAVING)).toBeHidden();
  // The coach may have added its note since the export.
  const play = ({ id, moves, end }) => ({ id, moves, end });
  expect((await stored(page, 'rounds')).map(play)).toEqual(
    expect.arrayContaining(rounds.map(play)),
  );
  expect(await stored(page, 'summaries')).toContainEqual(expect.objectContaining({ played: 2 }));
});

test('with storage full, play and export go on, and saving catches up', async ({
  page,
  open,
  site,
  context,
}) => {
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await open('hangman');
  await expect(page.getByText(NOT_SAVING)).toBeVisible();
  await playBlind(page);
  expect(await exportedRounds(page)).toHaveLength(1);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(page.getByText(NOT_SAVING)).toBeHidden({ timeout: 45_000 });
  expect(await stored(page, 'summaries')).toContainEqual(expect.objectContaining({ played: 1 }));
});

test('a connection that drops in mid-round is reopened', async ({ page, open }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode, options) {
      if (mode === 'readwrite') window.connection = this;
      return transaction.call(this, stores, mode, options);
    };
  });
  await open('hangman');
  await page.keyboard.type('q');
  await expect.poll(() => movesStored(page)).toBe('q');
  await page.evaluate(() => window.connection.close());
  await page.keyboard.type('z');
  await expect.poll(() => movesStored(page)).toBe('qz');
  await expect(page.getByText(NOT_SAVING)).toBeHidden();
});

test('a corrupt record is set aside and kept, and the rest opens', async ({ page, open }) => {
  await open('hangman');
  await winHangman(page);
  await playAgain(page);
  const corrupt = { ...(await openRound(page, 'hangman')), puzzle: 42 };
  await page.evaluate(async (record) => {
    const request = indexedDB.open('inkling');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('rounds', 'readwrite');
    transaction.objectStore('rounds').put(record);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, corrupt);
  await page.reload();
  await expectState(page, 'playing');
  await expect(figure(page, 'score')).toHaveText('1,000');
  expect(await stored(page, 'damaged')).toEqual([corrupt]);
  await link(page, 'Settings').click();
  await expect(page.getByText('1 damaged record set aside')).toBeVisible();
});

test('a database that a newer version upgrades is let go and left untouched', async ({
  page,
  open,
}) => {
  await open('hangman');
  await openRound(page, 'hangman');
  const before = await stored(page, 'rounds');
  await page.evaluate(async () => {
    const request = indexedDB.open('inkling', 99);
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  });
  await playBlind(page);
  await expect(page.getByText(/from a newer version/)).toBeVisible();
  await page.reload();
  await expectState(page, 'playing');
  await expect(button(page, 'Update')).toBeVisible();
  expect(await stored(page, 'rounds')).toEqual(before);
});

test('two tabs play one round: no move is lost, and the result counts once', async ({
  page,
  open,
  context,
}) => {
  await open('hangman');
  const { text } = (await openRound(page, 'hangman')).puzzle;
  const second = await context.newPage();
  await open('hangman', 'playing', second);
  const misses = lettersNotIn(text);
  await Promise.all([
    page.keyboard.type(misses.slice(0, 3)),
    second.keyboard.type(misses.slice(3, 6)),
  ]);
  for (const tab of [page, second])
    await expect(tab.locator('.misses-left')).toHaveText('2 misses left');
  await Promise.all([page, second].map((tab) => tab.keyboard.type(lettersIn(text))));
  for (const tab of [page, second]) {
    await expectState(tab, 'won');
    await expect(figure(tab, 'won')).toHaveText('1');
  }
  await expect
    .poll(() => stored(page, 'summaries'))
    .toContainEqual(expect.objectContaining({ played: 1 }));
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an update accepted in one tab lets the other play on', async ({
    page,
    open,
    site,
    context,
  }) => {
    await open('hangman');
    await untilOfflineReady(page);
    const { text } = (await openRound(page, 'hangman')).puzzle;
    await page.keyboard.type(text[0]);
    const before = await board(page);
    site.release();
    const second = await context.newPage();
    await open('', 'menu', second);
    await button(second, 'Update').click();
    await expect(second.locator('html')).toHaveAttribute('data-edition', '1');

    await expect(page.locator('html')).not.toHaveAttribute('data-edition');
    expect(await board(page)).toBe(before);
    await winHangman(page);
    await button(page, 'Update').click();
    await expect(page.locator('html')).toHaveAttribute('data-edition', '1');
    await expectState(page, 'won');
  });

  test('a first download that breaks off is not called ready, and can be retried', async ({
    page,
    open,
    site,
  }) => {
    site.cut = /accepted/;
    await open('', 'menu');
    await expect(page.getByText('The download stopped')).toBeVisible({ timeout: 60_000 });
    await expect(page.locator('.readiness')).toBeHidden();
    site.cut = undefined;
    await button(page, 'Retry').click();
    await expect(page.locator('.readiness')).toBeVisible({ timeout: 60_000 });
  });
});

for (const [missing, breakSite] of Object.entries({
  app: (site) => (site.stallsScripts = true),
  // Every script that the page does not name itself.
  game: (site) =>
    (site.cut = { test: (path) => path.endsWith('.js') && !site.page.includes(path) }),
  words: (site) => (site.cut = /^words/),
})) {
  test(`a first visit that lacks the ${missing} says so, and can try again`, async ({
    page,
    site,
  }) => {
    breakSite(site);
    await page.goto(`${site.url}#/daily`, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    Object.assign(site, { cut: undefined, stallsScripts: false });
    await button(page, 'Try again').click();
    await expectState(page, 'playing');
  });
}
