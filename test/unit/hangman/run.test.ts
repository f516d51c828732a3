import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isLastOf, nextInRun } from '../../../src/games/hangman/rules/run.ts';

const listOf = (length, edited = 1) => ({
  name: 'Week 1',
  edited,
  entries: Array(length).fill({}),
});

function pass(list, isMissed, seed, last, retriesMissed = false) {
  const places = [];
  do {
    const run = nextInRun({ list, last, retriesMissed, seed });
    last = { run, outcome: isMissed(run.place) ? 'lost' : 'won' };
    places.push(run.place);
  } while (!isLastOf(last.run));
  return { places, last };
}

test('a pass plays each entry once, and a retry just the missed ones', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 1 }), fc.string(), (misses, seed) => {
      const list = listOf(misses.length);
      const all = [...misses.keys()];
      const first = pass(list, (place) => misses[place], seed);
      expect(first.places.toSorted((a, b) => a - b)).toEqual(all);
      const retry = pass(list, () => false, seed, first.last, true);
      expect(retry.places.toSorted((a, b) => a - b)).toEqual(
        misses.includes(true) ? all.filter((p) => misses[p]) : all,
      );
    }),
  );
});

test('the order is random, and an edited list starts over', () => {
  const [a, b] = ['a', 'b'].map((seed) => pass(listOf(20), () => false, seed));
  expect(a.places).not.toEqual(b.places);
  const last = { run: { ...a.last.run, position: 3 }, outcome: 'lost' };
  expect(nextInRun({ list: listOf(2, 2), last, seed: 'c' })).toMatchObject({
    position: 0,
    total: 2,
    missed: [],
  });
});
