import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inLanguage } from '../../../src/core/summary.ts';
import { hangman } from '../support/rounds.ts';
import { pair, syncAll } from './support.ts';

test('rounds in two languages arrive in the history of each', async () => {
  const { rounds } = JSON.parse(readFileSync('test/fixtures/backup-spanish.json', 'utf8'));
  const { a, b } = await pair();
  await a.import({ rounds: rounds.filter(({ game }) => game === 'hangman') });
  await syncAll(a, b);

  const spanish = inLanguage(hangman, 'es');
  for (const game of [hangman, spanish]) {
    expect(await b.store.summary(game)).toEqual(await a.store.summary(game));
    expect(await b.store.journal(game)).toEqual(await a.store.journal(game));
  }
  expect((await b.store.summary(spanish)).won).toBe(2);
  expect((await b.store.roundAt(spanish, { slot: 'hangman' })).round.moves).toEqual(['ñ']);
  expect(await b.current()).toBeUndefined();
});
