import { readFileSync } from 'node:fs';
import {
  board,
  button,
  expect,
  expectState,
  lettersIn,
  lettersNotIn,
  openRound,
  skipLesson,
  solveDaily,
  stored,
  test as base,
  winHangman,
  winWheel,
} from './support/app.ts';
import { fillChallenge, sharedText } from './support/friends.ts';

const test = base.extend({
  /** A second player, with a profile of their own. */
  friend: async ({ browser, contextOptions }, use) => {
    const context = await browser.newContext(contextOptions);
    await use(await context.newPage());
    await context.close();
  },
});

const linkIn = (text) => text.split('\n').at(-1);
const side = (page, name) => page.getByRole('region', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function share(page, name = 'Share') {
  await button(page, name).click();
  return sharedText(page);
}

async function follow(page, message, state) {
  await page.goto(linkIn(message));
  await expectState(page, state);
}

test('a word, a challenge and a level go to a friend and come back', async ({
  page,
  open,
  friend,
}) => {
  await open('hangman');
  const { text: word } = (await openRound(page, 'hangman')).puzzle;
  await page.keyboard.type(lettersNotIn(word).slice(0, 2));
  await winHangman(page);
  const dare = await share(page);
  expect(dare).toMatch(/Can you beat this\?\nhttp\S+#\/hangman\/beat\/1\w+Z9$/);

  await follow(friend, dare, 'playing');
  await expect(heading(friend, 'Beat 2 misses')).toBeVisible();
  expect(await board(friend)).toBe('_'.repeat(word.length));
  await friend.keyboard.type(lettersNotIn(word).slice(0, 1));
  expect(await winHangman(friend)).toBe(word);
  await expect(friend.getByText('You win! You: 1 miss. Your friend: 2 misses.')).toBeVisible();
  await button(friend, 'Compare guesses').click();
  await expect(side(friend, 'Your friend').locator('[data-mark]')).toHaveText([
    ...(lettersNotIn(word).slice(0, 2) + lettersIn(word)).toUpperCase(),
  ]);
  await follow(page, await share(friend, 'Send back'), 'page');
  await expect(heading(page, 'Your friend wins')).toBeVisible();
  await expect(side(page, 'You')).toContainText('2 misses');
  await expect(side(page, 'Your friend')).toContainText('1 miss');
  await open('hangman', 'playing', friend);
  await expect(friend.locator('[data-figure="won"]')).toHaveText('0');

  await open('challenge', 'page');
  await fillChallenge(page, 'otter', 'It floats');
  await follow(friend, await share(page, 'Share link'), 'playing');
  await friend.keyboard.type('exotr');
  await expectState(friend, 'won');
  await follow(page, await share(friend), 'page');
  await expect(heading(page, 'Your friend got it')).toBeVisible();
  await expect(side(page, 'Your friend').locator('[data-mark]')).toHaveText([...'EXOTR']);
  expect(await stored(page, 'rounds')).toHaveLength(1);

  await open('wheel');
  await skipLesson(page);
  const { words } = await winWheel(page);
  await follow(friend, await share(page), 'playing');
  expect((await winWheel(friend)).words).toEqual(words);
  await button(friend, 'Compare guesses').click();
  await expect(heading(friend, 'A draw')).toBeVisible();
  await open('wheel', 'playing', friend);
  await expect(button(friend, 'Skip')).toBeVisible();
});

test('a daily link waits for its day, and then takes the one real attempt', async ({
  page,
  open,
  friend,
}) => {
  await page.clock.setFixedTime(new Date(2026, 11, 11, 8));
  await friend.clock.setFixedTime(new Date(2026, 11, 10, 20));
  await open('daily');
  await page.keyboard.type('z');
  const phrase = await solveDaily(page);
  const dare = await share(page);

  await follow(friend, dare, 'page');
  await expect(friend.getByText('the puzzle for Friday, December 11, 2026')).toBeVisible();
  expect(await stored(friend, 'rounds')).toEqual([]);
  await friend.clock.setFixedTime(new Date(2026, 11, 11, 9));
  await button(friend, 'Try again').click();
  await expectState(friend, 'playing');
  await friend.keyboard.type('zq');
  expect(await solveDaily(friend)).toBe(phrase);
  await open('daily', 'won', friend);
  expect(await stored(friend, 'rounds')).toMatchObject([{ mode: 'today' }]);

  await follow(friend, dare, 'page');
  await expect(heading(friend, 'Your friend wins')).toBeVisible();
  await follow(friend, dare.slice(0, -5), 'page');
  await expect(friend.getByRole('alert')).toContainText('This link is cut off');

  // This reply answers a challenge that was set in some other browser.
  const { reply } = JSON.parse(readFileSync('test/fixtures/beat-links.json', 'utf8'));
  await open(reply.route, 'page', friend);
  await expect(friend.locator('main')).not.toContainText(/otter/i);
  await button(friend, 'I set it, so show me').click();
  await expect(friend.getByText('otter')).toBeVisible();
  await open(reply.route, 'page');
  await button(page, 'Play it first').click();
  expect(await winHangman(page)).toBe('otter');
});
