import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/core/calendar.ts';
import { partsOf } from '../../../src/core/packs.ts';
import { FIRST_DAY } from '../../../src/core/schedule.ts';
import { encodeWords, wordOn, WORDS_PER_PART } from '../../../src/games/hangman/rules/schedule.ts';
import { parseWordTable } from '../../../src/games/hangman/rules/word-table.ts';
import { canLayOut } from '../../../src/games/wheel/levels/crossword.ts';
import { encodeLevels } from '../../../src/games/wheel/levels/table.ts';
import { avoidFor, isSafeOrder } from '../../../src/games/wheel/levels/rack-order.ts';
import { parseLevelTable } from '../../../src/games/wheel/levels/table.ts';
import { wheelOn, WHEELS_PER_PART } from '../../../src/games/wheel/rules/schedule.ts';
import { parseWheelTable } from '../../../src/games/wheel/rules/wheel-table.ts';
import { sources } from '../../../src/languages/en/sources.ts';
import { readData } from '../../../src/tools/data.ts';
import { changedDays, wheelPins, wordPins } from '../../../src/tools/dailies/pins.ts';
import { readPins } from '../../../src/tools/data.ts';
import { createPanel, parOf } from '../../../src/tools/dailies/player.ts';
import { answers, memoryPacks } from '../support/packs.ts';
import { offensive, shunned, sorted } from '../wheel/support.ts';

const words = parseWordTable(readData('daily-words.tsv'));
const wheels = parseWheelTable(readData('daily-wheels.tsv'));
const parts = {
  dailyWords: partsOf(words, WORDS_PER_PART).map(encodeWords),
  dailyWheels: partsOf(wheels, WHEELS_PER_PART).map(encodeLevels),
};

const weekdayOf = (index) => new Date(addDays(FIRST_DAY, index)).getUTCDay();

/** The least and the most of a measure on each weekday, from Sunday. */
function weekOf(days, measure) {
  return [0, 1, 2, 3, 4, 5, 6].map((weekday) => {
    const values = days.filter((_, index) => weekdayOf(index) === weekday).map(measure);
    return `${Math.min(...values)}-${Math.max(...values)}`;
  });
}

describe.each([
  { pack: 'dailyWords', days: words, puzzleOn: wordOn, file: WORD_PINS, pinsOf: wordPins },
  { pack: 'dailyWheels', days: wheels, puzzleOn: wheelOn, file: WHEEL_PINS, pinsOf: wheelPins },
])('the schedule of $pack', ({ pack, days, puzzleOn, file, pinsOf }) => {
  const pinned = readFileSync(file, 'utf8');

  test('is whole weeks, for over three years', () => {
    expect(days.length % 7).toBe(0);
    expect(days.length).toBeGreaterThanOrEqual(1148);
  });

  test('has every day pinned, and none changed', () => {
    expect(changedDays(pinned, pinsOf(days))).toEqual([]);
    expect(pinned.trim().split('\n')).toHaveLength(days.length);
  });

  test('names a day that has changed', () => {
    expect(changedDays(pinned, pinsOf(days.with(1, days[0])))).toEqual(['day 2 (2026-12-02)']);
  });

  test('gives each date its row, and starts over after the last', async () => {
    const packs = memoryPacks(parts);
    for (let index = 0; index < days.length + 30; index += 7) {
      expect(await puzzleOn(addDays(FIRST_DAY, index), packs)).toEqual(days[index % days.length]);
    }
  });

  test('is cut into parts of under 3 kB gzipped', () => {
    expect(Math.max(...parts[pack].map((part) => gzipSync(part).length))).toBeLessThan(3000);
  });

  test('refuses a part that was cut short', async () => {
    const packs = memoryPacks({ [pack]: parts[pack].map((part) => part.slice(0, -9)) });
    await expect(puzzleOn(FIRST_DAY, packs)).rejects.toThrow('damaged');
  });
});

test('every word of both schedules is an answer, and none is offensive', () => {
  const [known, blocked] = [new Set(answers.map(({ word }) => word)), new Set(offensive)];
  const all = [...words.map(({ text }) => text), ...wheels.flatMap((wheel) => wheel.words)];
  expect(all.filter((word) => !known.has(word) || blocked.has(word))).toEqual([]);
});

describe('the daily word', () => {
  test('never returns', () => {
    expect(new Set(words.map(({ text }) => text)).size).toBe(words.length);
  });

  test('differs in category from the day before', () => {
    const same = words.filter(({ category }, index) => category === words.at(index - 1).category);
    expect(same).toEqual([]);
  });

  test('has a par that rises from Monday to Saturday', () => {
    expect(weekOf(words, ({ par }) => par)).toEqual('2-3 1-1 1-2 2-2 3-3 3-4 4-5'.split(' '));
  });

  test('has a higher par when its letters are rare', () => {
    const panel = createPanel(sources, answers);
    expect(parOf(panel({ word: 'lioness', category: 'animals' }))).toBe(1);
    expect(parOf(panel({ word: 'puppy', category: 'animals' }))).toBeGreaterThanOrEqual(4);
  });

  test.each([
    ['Otter\tanimals\tSwimmer\t2', '5 to 8 letters'],
    ['otter\tbeasts\tSwimmer\t2', 'unknown category'],
    ['otter\tanimals\t\t2', 'needs a clue'],
    ['otter\tanimals\tSwimmer\t9', 'no par'],
  ])('refuses the row %j', (row, cause) => {
    expect(() => parseWordTable(`day\tword\tcategory\tclue\tpar\n1\t${row}`)).toThrow(cause);
  });
});

describe('the daily wheel', () => {
  test('has neither the letters of a numbered level nor those of another day', () => {
    const levels = new Set(parseLevelTable(readData('levels.tsv')).map(({ rack }) => sorted(rack)));
    const racks = wheels.map(({ rack }) => sorted(rack));
    expect(racks.filter((rack) => levels.has(rack))).toEqual([]);
    expect(new Set(racks).size).toBe(wheels.length);
  });

  test('makes a crossword', () => {
    expect(wheels.filter(({ words }) => !canLayOut(words))).toEqual([]);
  });

  test('starts in a safe order', () => {
    const isSafe = (wheel) =>
      !shunned.hasRack(wheel.rack) && isSafeOrder(wheel.rack, avoidFor(wheel, shunned));
    expect(wheels.filter((wheel) => !isSafe(wheel))).toEqual([]);
  });

  test('hides more words from Monday to Saturday', () => {
    const counts = weekOf(wheels, (wheel) => wheel.words.length);
    expect(counts).toEqual('6-7 4-5 5-6 6-7 7-8 8-9 9-10'.split(' '));
  });

  test('hides no daily word of the 30 days before or after', () => {
    const dayOf = new Map(words.map(({ text }, index) => [text, index]));
    const near = wheels.flatMap((wheel, index) =>
      wheel.words.filter((word) => {
        const apart = Math.abs(dayOf.get(word) - index);
        return Math.min(apart, words.length - apart) <= 30;
      }),
    );
    expect(near).toEqual([]);
  });

  test.each([
    ['tea\teat tea', '5 to 8 letters'],
    ['hetaw\ttweet wheat', '"tweet" is not'],
    ['hetaw\tat wheat', '"at" is not'],
    ['hetaw\ttea tea wheat', 'twice'],
    ['hetaw\that tea', 'whole rack'],
  ])('refuses the row %j', (row, cause) => {
    expect(() => parseWheelTable(`day\track\twords\n1\t${row}`)).toThrow(cause);
  });
});
