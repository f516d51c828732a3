import { expect } from '@playwright/test';
import { lettersIn, lettersNotIn, stored } from '../e2e/support/app.ts';
import { test } from './support/test.ts';

async function winHangman(player, route, misses) {
  await player.open(route);
  const { text } = await player.puzzle('hangman');
  await player.driver.type(lettersNotIn(text).slice(0, misses) + lettersIn(text));
  await player.reaches('won');
  return text;
}

test('two players finish a match on one phone', async ({ player, driver }) => {
  async function playTurn(word, guesses, then) {
    await player.fill('Word or phrase', word);
    const mask = () => getComputedStyle(document.activeElement).webkitTextSecurity;
    expect(await driver.evaluate(mask)).toBe('disc');
    await player.click('Set the word');
    await player.click('I’m ready');
    await player.sees('.game', '8 misses left');
    await driver.type(guesses);
    await player.click(then);
  }
  await player.open('match', 'page');
  await player.fill('Player 1', 'Ana');
  await player.fill('Player 2', 'Ben');
  // A list of options opens outside the page, so its value is typed.
  await driver.evaluate(() => document.querySelector('main select').focus());
  await driver.type('2');
  await player.click('Start match');
  await playTurn('otter', 'zoter', 'Next player');
  await playTurn('heron', 'heron', 'Next player');
  await playTurn('vole', 'vole', 'Next player');
  await playTurn('newt', 'newt', 'See who won');
  await player.sees('h2', 'Victory for Ana!');
  await player.photograph('match');
});

test('a friend follows a link and beats it', async ({ player, newPlayer }) => {
  const word = await winHangman(player, 'hangman', 2);
  await player.click('Share');
  const link = (await player.sharedText()).split('\n').at(-1);

  const friend = await newPlayer();
  await friend.follow(link, 'playing');
  await friend.sees('h1', 'Beat 2 misses');
  await friend.driver.type(lettersIn(word));
  await friend.sees('main', 'You win! You: 0 misses. Your friend: 2 misses.');
  await friend.click('Compare guesses');
  await friend.reaches('page');
  await friend.photograph('comparison');
});

test('two players meet in a league’s table', async ({ server, newPlayer }) => {
  const otter = await newPlayer(server.url);
  await winHangman(otter, 'hangman/today', 0);
  await otter.open('league', 'league');
  await otter.click('New league');
  await otter.fill('League name', 'Family');
  await otter.fill('Your name', 'Otter');
  await otter.click('Create');
  await otter.sees('.league-table tbody tr', /Otter you0––[34]/);
  const [invitation] = /http:\S+#\/league\/[0-9a-f]{36}/.exec(await otter.texts('ink-league'));

  const heron = await newPlayer(server.url);
  await heron.follow(invitation, 'league');
  await heron.fill('Your name', 'Heron');
  await heron.click('Join');
  await heron.sees('ink-league', /[34] points behind Otter/);
  await heron.photograph('league');
});

test('a linked device gets the history of the first', async ({ server, newPlayer }) => {
  const phone = await newPlayer(server.url);
  await winHangman(phone, 'hangman', 1);
  await phone.open('settings', 'settings');
  await phone.click('Link a device');
  const link = await phone.sharedText();
  await phone.photograph('device-link');
  await phone.click('Close');
  await phone.sees('main', 'Last synced');
  const rounds = await stored(phone.driver, 'rounds');

  const tablet = await newPlayer(server.url);
  await tablet.follow(link, 'link');
  await tablet.click('Link this device');
  await tablet.sees('main', 'Last synced');
  expect(await stored(tablet.driver, 'rounds')).toEqual(rounds);
  await tablet.open('hangman');
  await tablet.sees('[data-figure=won]', /^1$/);
});
