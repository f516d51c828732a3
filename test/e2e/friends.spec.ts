import { readFileSync } from 'node:fs';
import {
  board,
  button,
  expect,
  expectState,
  figure,
  giveUp,
  layoutFaults,
  link,
  openRound,
  playAgain,
  stored,
  tapKeys,
  test,
  untilOfflineReady,
  winHangman,
} from './support/app.ts';
import { exportBackup } from './support/backups.ts';
import { fillChallenge, importList, saveList, sharedText } from './support/friends.ts';

const linkIn = (text) => text.split('\n').at(-1);
const previewed = (page) => page.locator('.entries td');

test('a challenge made in one profile plays in another with the server stopped', async ({
  page,
  open,
  site,
  browser,
  contextOptions,
}) => {
  await open('challenge', 'page');
  await page.getByLabel('Hide it from onlookers').check();
  await fillChallenge(page, 'Café 24', '<img src=x> always open');
  await expect(page.getByLabel('Word or phrase')).toHaveCSS('-webkit-text-security', 'disc');
  await page.getByRole('radio', { name: 'Snowman' }).check();
  await button(page, 'Share link').click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const address = linkIn(await sharedText(page));
  expect(address).not.toMatch(/caf|open/i);

  const friend = await (
    await browser.newContext({ ...contextOptions, hasTouch: true, serviceWorkers: 'allow' })
  ).newPage();
  await open('hangman', 'playing', friend);
  await friend.keyboard.type('q');
  const ownBoard = await board(friend);
  await untilOfflineReady(friend);
  await site.stop();
  await friend.goto(`${address}).`);
  await expect(friend.getByText('<img src=x> always open')).toBeVisible();
  await expect(friend.locator('ink-drawing')).toHaveAttribute('data-picture', 'snowman');
  await tapKeys(friend, 'excaf');
  await expectState(friend, 'won');
  await expect(friend.locator('ink-word')).toHaveText('CAFÉ24');
  await button(friend, 'Share').click();
  expect(await sharedText(friend)).toMatch(/Won with 1 miss/);

  await open('hangman', 'playing', friend);
  expect(await board(friend)).toBe(ownBoard);
  await expect(friend.locator('ink-figures dd')).toHaveText(['0', '0', '0', 'Medium']);
  await open('stats', 'stats', friend);
  await expect(friend.getByRole('button', { name: /Challenge/ })).toBeVisible();
  await friend.context().close();
});

test('a link can be pasted, a cut-off one says so, and another script is refused by name', async ({
  page,
  open,
}) => {
  await open('challenge', 'page');
  await fillChallenge(page, 'привет');
  await button(page, 'Play here').click();
  await expect(page.getByRole('alert')).toContainText('Cyrillic');
  await fillChallenge(page, 'otter');
  await button(page, 'Share link').click();
  const message = await sharedText(page);
  await page.goto(linkIn(message).slice(0, -4));
  await expect(page.getByText('This link is cut off')).toBeVisible();
  await button(page, 'Paste a link').click();
  await page.getByRole('dialog').getByRole('textbox').fill(`Look! (${message})`);
  await button(page, 'Open').click();
  expect(await winHangman(page)).toBe('otter');

  await button(page, 'Your turn').click();
  await fillChallenge(page, 'otter');
  await button(page, 'Play here').click();
  await expectState(page, 'playing');
});

test('a typed challenge survives Back, until it is played here', async ({ page, open }) => {
  await open('', 'menu');
  await link(page, 'Challenge a friend').click();
  await page.getByLabel('Hide it from onlookers').check();
  await fillChallenge(page, 'otter', 'It floats');
  await page.getByRole('radio', { name: 'Snowman' }).check();
  await page.goBack();
  await link(page, 'Challenge a friend').click();
  const word = page.getByLabel('Word or phrase');
  await expect(word).toHaveValue('otter');
  await expect(word).toHaveCSS('-webkit-text-security', 'disc');
  await expect(page.getByLabel('Clue (optional)')).toHaveValue('It floats');
  await expect(page.getByRole('radio', { name: 'Snowman' })).toBeChecked();

  await button(page, 'Play here').click();
  await expectState(page, 'playing');
  await page.keyboard.type('ot');
  await page.goBack();
  await expect(word).toHaveValue('');

  // The same word starts on a fresh board, and only a second go at that board is a replay.
  await fillChallenge(page, 'otter', 'It floats');
  await page.getByRole('radio', { name: 'Snowman' }).check();
  await button(page, 'Play here').click();
  await expectState(page, 'playing');
  expect(await board(page)).toBe('_____');
  for (const mode of ['Challenge', 'Challenge, played again']) {
    await page.keyboard.type('oter');
    await button(page, 'Share').click();
    expect(await sharedText(page)).toContain(`Inkling Hangman · ${mode}\n`);
    await playAgain(page);
  }
});

for (const text of [
  'Ww'.repeat(30),
  'Crème brûlée isn’t 100% the worst dessert in the wide world!',
]) {
  test(`the longest entry fits the smallest screens: ${text.slice(0, 12)}…`, async ({
    page,
    open,
  }) => {
    await open('challenge', 'page');
    await fillChallenge(
      page,
      text,
      (text.includes(' ') ? 'A long clue that goes on and on. ' : 'Unbroken')
        .repeat(25)
        .slice(0, 200),
    );
    await button(page, 'Play here').click();
    await expectState(page, 'playing');
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => layoutFaults(page, 'ink-tile, .key, .clue')).toEqual([]);
    }
    expect((await page.locator('ink-tile').first().boundingBox()).height).toBeGreaterThan(55);
  });
}

test('a list is imported, previewed, played through and its misses retried', async ({
  page,
  open,
}) => {
  await open('lists', 'page');
  await importList(
    page,
    'Week 3.csv',
    Buffer.from('Word;Clue\r\ncafé;Coffee shop\r\n123;Digits\r\notter;Swims\r\n', 'latin1'),
  );
  await expect(previewed(page)).toHaveText(['café', 'Coffee shop', 'otter', 'Swims']);
  await expect(page.getByRole('listitem')).toHaveText(/Row 3.*123/);
  await saveList(page);
  await link(page, 'Play').click();
  await expect(figure(page, 'word')).toHaveText('1 of 2');
  const missed = (await openRound(page, 'hangman')).puzzle.text;
  await giveUp(page);
  await playAgain(page, 'Next word');
  expect(await winHangman(page)).not.toBe(missed);
  await expect(page.getByText('Week 3: 1 of 2 right')).toBeVisible();
  await expect(page.getByText(`Missed: ${missed}`)).toBeVisible();
  await playAgain(page, 'Retry the missed ones');
  expect(await winHangman(page)).toBe(missed);
  await expect(page.getByText('Week 3: 1 of 1 right')).toBeVisible();
  await open('settings', 'settings');
  expect(JSON.parse(await exportBackup(page)).documents).toMatchObject([{ name: 'Week 3' }]);
});

test('a list is typed, corrected, edited, exported, shared, deleted and brought back', async ({
  page,
  open,
}) => {
  await open('lists', 'page');
  await link(page, 'New list').click();
  await page.getByLabel('Words', { exact: true }).fill('It swims\totter\n=1+1\tbadger');
  await page.getByLabel('Word column').selectOption({ index: 1 });
  await page.getByLabel('Clue column').selectOption({ index: 1 });
  await expect(previewed(page)).toHaveText(['otter', 'It swims', 'badger', '=1+1']);
  await saveList(page);
  await link(page, 'Edit').click();
  await page.getByLabel('Name').fill('<b>Animals</b>');
  await saveList(page);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('<b>Animals</b>');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/badger"?,"?'=1\+1/);
  await button(page, 'Share').click();
  const address = linkIn(await sharedText(page));
  // Neither of these is an edit, which would start a pass through the list over.
  const lists = await stored(page, 'documents');
  await link(page, 'Edit').click();
  await saveList(page);
  await expect(link(page, 'Play')).toBeVisible();
  expect(await stored(page, 'documents')).toEqual(lists);
  await button(page, 'Delete').click();
  await expect.poll(() => stored(page, 'documents')).toEqual([]);
  await button(page, 'Undo').click();
  await expect.poll(() => stored(page, 'documents')).toEqual(lists);
  await expect(link(page, 'Play')).toBeVisible();
  await page.goto(address);
  await expect(previewed(page)).toHaveText(['otter', 'It swims', 'badger', '=1+1']);
  await expect(page.getByText('You already have this list as “<b>Animals</b>”.')).toBeVisible();
  await expect(link(page, 'Play')).toHaveAttribute('href', `#/lists/play/${lists[0].id}`);
  await button(page, 'Save list').click();
  await expect(link(page, 'Edit')).toHaveCount(1);
});

test('Cancel discards a new list, and one Back then leaves the lists', async ({ page, open }) => {
  await open('', 'menu');
  await link(page, 'My word lists').click();
  await link(page, 'New list').click();
  await page.getByLabel('Words', { exact: true }).fill('otter');
  await button(page, 'Cancel').click();
  await link(page, 'New list').click();
  await expect(page.getByLabel('Words', { exact: true })).toHaveValue('');
  await button(page, 'Cancel').click();
  await expect(link(page, 'New list')).toBeVisible();
  await button(page, 'Back').click();
  await expectState(page, 'menu');
});

test('a spreadsheet file is explained, and a list too long for a link is offered as a file', async ({
  page,
  open,
}) => {
  await open('lists', 'page');
  await importList(page, 'words.xlsx', 'PK\x03\x04');
  await expect(page.getByRole('alert')).toContainText('CSV');
  await importList(
    page,
    'all.txt',
    readFileSync('src/data/answers.tsv', 'utf8').replace(/\t.*/g, ''),
  );
  await saveList(page);
  await button(page, 'Share').click();
  await expect(button(page, 'Export as a file')).toBeVisible();
});
