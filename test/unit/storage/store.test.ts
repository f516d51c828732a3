import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { momentAt } from '../../../src/core/calendar.ts';
import { Ledger } from '../../../src/storage/store.ts';
import { readAhead } from '../../../src/storage/read-ahead.ts';
import { SaveQueue } from '../../../src/storage/save-queue.ts';
import { hangman, newRound, NOON } from '../support/rounds.ts';

const now = momentAt(NOON);
const slot = { slot: 'hangman' };

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
});

function play(ledger, round, moves) {
  for (const move of moves) {
    ledger.append(hangman, round, move, now, false);
    round = { ...round, moves: [...round.moves, move] };
  }
}

async function begun(round = newRound('a')) {
  const ledger = new Ledger();
  ledger.begin(hangman, round);
  await ledger.queue.flush();
  return ledger;
}

test('moves and settings are there for the next visit', async () => {
  const ledger = await begun();
  play(ledger, newRound('a'), 'xn');
  ledger.set('theme', 'dark', now);
  await ledger.queue.flush();
  expect((await new Ledger().roundAt(hangman, slot)).round.moves).toEqual(['x', 'n']);
  expect(await new Ledger().settings()).toEqual({ theme: 'dark' });
});

test('two tabs lose no move, and their result counts once', async () => {
  const tabs = [await begun(), new Ledger()];
  play(tabs[0], newRound('a'), 'x');
  play(tabs[1], newRound('a'), 'y');
  await Promise.all(tabs.map((tab) => tab.queue.flush()));
  for (const tab of tabs) play(tab, newRound('a'), 'no');
  await Promise.all(tabs.map((tab) => tab.queue.flush()));
  expect((await tabs[0].roundAt(hangman, slot)).round.moves).toEqual([...'xyno']);
  expect(await tabs[1].summary(hangman)).toMatchObject({ played: 1, won: 1 });
});

test('a new deal replaces an untouched round, but never one with moves', async () => {
  const ledger = await begun();
  ledger.begin(hangman, newRound('b'), 'a');
  play(ledger, newRound('b'), 'x');
  ledger.begin(hangman, newRound('c'), 'b');
  expect((await ledger.roundAt(hangman, slot)).round.id).toBe('b');
  expect([...(await ledger.queue.read((tables) => tables.all('rounds'))).keys()]).toEqual(['b']);
});

test('a failed read is not a new player: earlier history and later play both survive', async () => {
  const earlier = await begun();
  play(earlier, newRound('a'), 'no');
  earlier.begin(hangman, newRound('b'), 'a');
  play(earlier, newRound('b'), 'x');
  await earlier.queue.flush();

  const blocked = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  const ledger = new Ledger();
  expect(await ledger.roundAt(hangman, slot)).toBeUndefined();
  ledger.begin(hangman, newRound('c'));
  play(ledger, newRound('c'), 'no');
  expect(ledger.queue.health.value).toBe('blocked');
  expect((await ledger.summary(hangman)).won).toBe(1);

  blocked.mockRestore();
  expect(await ledger.queue.flush()).toBe(true);
  expect(await ledger.summary(hangman)).toMatchObject({ won: 2, bestStreak: 2 });
  expect((await ledger.roundAt(hangman, slot)).round).toMatchObject({ id: 'b', moves: ['x'] });
});

test('a damaged summary is rebuilt from the rounds', async () => {
  const ledger = await begun();
  play(ledger, newRound('a'), 'no');
  await ledger.queue.commit((tables) => tables.put('summaries', 'hangman', 'rubbish'));
  expect(await ledger.summary(hangman)).toMatchObject({ played: 1, won: 1 });
});

test('the journal counts a round and its note once, and is rebuilt alike', async () => {
  const ledger = await begun();
  play(ledger, newRound('a'), 'no');
  for (const skill of [80, 20]) ledger.note('a', 'skill', skill, hangman);
  const journal = await ledger.journal(hangman);
  const totals = [...journal].map(([topic, counts]) => [topic, [...counts.values()]]);
  expect(Object.fromEntries(totals)).toEqual({ days: [1], seen: [1], reviews: [1], skill: [80] });
  await ledger.queue.commit((tables) => tables.put('summaries', 'hangman/journal', 'rubbish'));
  expect(await ledger.journal(hangman)).toEqual(journal);
});

test('fields and records from a newer release are kept untouched', async () => {
  const ledger = await begun(newRound('a', { mood: 'sunny' }));
  const newer = { id: 'z', version: 2, shape: 'unknown' };
  await ledger.queue.commit(async (tables) => {
    await tables.put('rounds', 'z', newer);
    await tables.put('slots', 'hangman', ['a', 'z']);
  });
  play(ledger, newRound('a'), 'no');
  expect((await ledger.roundAt(hangman, slot)).round.mood).toBe('sunny');
  expect(await ledger.queue.read((tables) => tables.get('rounds', 'z'))).toEqual(newer);
});

test('a database that never answers holds up play once, and is tried afresh later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const hung = vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  const ledger = new Ledger();
  const settings = ledger.settings();
  await vi.advanceTimersByTimeAsync(4000);
  expect(await settings).toEqual({});
  ledger.begin(hangman, newRound('a'));
  expect((await ledger.roundAt(hangman, slot)).round.id).toBe('a');

  hung.mockRestore();
  await vi.advanceTimersByTimeAsync(2000);
  vi.useRealTimers();
  await vi.waitUntil(() => ledger.queue.health.value === 'saving', 10_000);
  expect((await new Ledger().roundAt(hangman, slot)).round.id).toBe('a');
});

test('a deal made without seeing the slot does not displace its finished round', async () => {
  const ledger = await begun();
  play(ledger, newRound('a'), '#');
  ledger.begin(hangman, newRound('b'));
  expect((await ledger.roundAt(hangman, slot)).round.id).toBe('a');
});

describe('reading ahead', () => {
  async function started(game, seemsNew = false) {
    const records = readAhead(game, seemsNew);
    await records;
    return new Ledger(new SaveQueue(records));
  }

  async function underWay() {
    const ledger = await begun();
    play(ledger, newRound('a'), 'x');
    ledger.set('theme', 'dark', now);
    await ledger.queue.flush();
  }

  test.each([false, true])('opens a round with no further request (seems new: %s)', async (is) => {
    await underWay();
    const ledger = await started('hangman', is);
    const open = vi.spyOn(indexedDB, 'open');
    expect(await ledger.settings()).toEqual({ theme: 'dark' });
    expect(await ledger.summary(hangman)).toMatchObject({ played: 0 });
    expect((await ledger.roundAt(hangman, slot)).round.moves).toEqual(['x']);
    expect(open).not.toHaveBeenCalled();
  });

  test('asks the database for what it did not read', async () => {
    await underWay();
    const ledger = await started('wheel');
    expect((await ledger.roundAt(hangman, slot)).round.moves).toEqual(['x']);
  });

  test('creates no database on a first visit, and sees what is written later', async () => {
    const ledger = await started('hangman', true);
    expect(await ledger.roundAt(hangman, slot)).toBeUndefined();
    expect(await indexedDB.databases()).toEqual([]);
    ledger.begin(hangman, newRound('a'));
    expect((await ledger.roundAt(hangman, slot)).round.id).toBe('a');
  });

  test('does not take a failed read for a new player', async () => {
    await underWay();
    vi.spyOn(indexedDB, 'databases').mockRejectedValueOnce(new Error('Blocked'));
    const ledger = await started('hangman', true);
    expect((await ledger.roundAt(hangman, slot)).round.id).toBe('a');
  });

  test('overwrites nothing that another tab has stored since', async () => {
    const ledger = await started('hangman', true);
    await underWay();
    ledger.begin(hangman, newRound('b'));
    expect((await ledger.roundAt(hangman, slot)).round).toMatchObject({ id: 'a', moves: ['x'] });
    expect(ledger.queue.revision.value).toBe(1);
  });
});
