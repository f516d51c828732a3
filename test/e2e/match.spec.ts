import { readFileSync } from 'node:fs';
import {
  announcement,
  board,
  button,
  expect,
  expectState,
  figure,
  lettersIn,
  link,
  openRound,
  stored,
  test,
} from './support/app.ts';
import { importBackup } from './support/backups.ts';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const expectScore = (page, rows) =>
  expect(page.getByRole('table', { name: 'Score' }).locator('tbody tr')).toHaveText(rows);

async function reloadAfter(page, move) {
  await expect.poll(async () => (await openRound(page, 'match')).moves.at(-1)).toBe(move);
  await page.reload();
}

async function guess(page, letters, then = 'Next player') {
  await button(page, 'I’m ready').click();
  await page.keyboard.type(letters);
  await button(page, then).click();
}

test('a family plays matches on one phone, and the owner’s history is left alone', async ({
  page,
  open,
}) => {
  await open('', 'menu');
  await link(page, 'Play together').click();
  await expect(link(page, 'Challenge a friend')).toBeVisible();
  await expect(link(page, 'Play a match')).toBeVisible();
  await expect(link(page, 'Leagues')).toHaveCount(0);
  await link(page, 'Play a match').click();

  await page.getByLabel('Player 1').fill('Ana');
  await page.getByLabel('Player 2').fill('ana');
  await button(page, 'Start match').click();
  await expect(page.getByText('Two players are called “ana”.')).toBeVisible();
  await button(page, 'Add a player').click();
  await page.keyboard.type('<b>Ben');
  await button(page, 'Remove player 2').click();
  await page.getByLabel('Turns each').selectOption('1');
  await button(page, 'Start match').click();

  await expect(heading(page, 'Ana, set a word for <b>Ben')).toBeVisible();
  const word = page.getByLabel('Word or phrase');
  await expect(word).toHaveCSS('-webkit-text-security', 'disc');
  await word.fill('кот');
  await button(page, 'Set the word').click();
  await expect(page.getByText('uses Cyrillic letters')).toBeVisible();
  await word.fill('otter');
  await page.getByLabel('Hint (optional)').fill('It floats');
  await expect.poll(async () => JSON.stringify(await stored(page, 'device'))).toContain('floats');
  await page.reload();
  await expect(word).toHaveValue('otter');
  await word.press('Enter');

  await expect(heading(page, 'Pass the phone to <b>Ben')).toBeFocused();
  expect(await page.locator('ink-app').innerHTML()).not.toMatch(/otter|floats|ink-tile/i);
  await button(page, 'I’m ready').click();
  await expect(page.getByText('It floats')).toBeVisible();
  await page.keyboard.type('zt');
  await reloadAfter(page, 't');
  await expect(figure(page, 'guessing')).toHaveText('<b>Ben');
  expect(await board(page)).toBe('_tt__');
  await page.keyboard.type('oer');
  await expect(announcement(page)).toContainText('7 points for <b>Ben.');
  await button(page, 'Next player').click();
  await expectScore(page, ['1<b>Ben7', '2Ana0']);
  await expect(word).toHaveValue('');
  await word.fill('Café');
  await word.press('Enter');
  await guess(page, 'zcafe', 'See who won');
  await expect(heading(page, 'It’s a tie!')).toBeVisible();
  await expectScore(page, ['1Ana7', '1<b>Ben7']);

  await button(page, 'Rematch').click();
  await expect(heading(page, '<b>Ben, set a word for Ana')).toBeVisible();
  await button(page, 'Give up match').click();
  await button(page.getByRole('dialog'), 'Give up match').click();
  await expect(heading(page, 'Match given up')).toBeVisible();

  await button(page, 'New match').click();
  await page.getByRole('radio', { name: 'The app deals' }).check();
  await button(page, 'Start match').click();
  await expect(heading(page, 'Pass the phone to Ana')).toBeVisible();
  const { words } = (await openRound(page, 'match')).puzzle.dealt;
  await guess(page, lettersIn(words[0].text));
  await button(page, 'I’m ready').click();
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await button(page, 'See who won').click();
  await expect(heading(page, 'Victory for Ana!')).toBeVisible();
  await expectScore(page, ['1Ana8', '2<b>Ben0']);

  await button(page, 'Back').click();
  await expectState(page, 'together');
  await open('stats', 'stats');
  await expect(heading(page, 'Your story starts here')).toBeVisible();
  await open('hangman');
  for (const name of ['score', 'won', 'lost']) await expect(figure(page, name)).toHaveText('0');

  await open('settings', 'settings');
  await importBackup(page, readFileSync('test/fixtures/backup-match-v1.json', 'utf8'), /^Added 3/);
  await open('match');
  await expect(figure(page, 'guessing')).toHaveText('Foxes');
  expect(await board(page)).toBe('t____');
});
