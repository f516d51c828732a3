import { parseDays } from '../../../core/schedule.ts';
import type { WheelLevel } from '../levels/maker.ts';

/** The columns of `daily-wheels.tsv`. */
export const WHEEL_COLUMNS = ['day', 'rack', 'words'] as const;

function canSpell(rack: string, word: string): boolean {
  const unused = [...word].reduce((letters, letter) => letters.replace(letter, ''), rack);
  return unused.length === rack.length - word.length;
}

/** Reads `daily-wheels.tsv`. Day 1 comes first, and each day's words are in alphabetical order. */
export function parseWheelTable(text: string): WheelLevel[] {
  return parseDays(text, WHEEL_COLUMNS).map(({ day, rack, words: listed }) => {
    if (!/^[a-z]{5,8}$/.test(rack)) {
      throw new Error(`Day ${day} needs a rack of 5 to 8 letters from a to z, not "${rack}".`);
    }
    const words = listed.split(' ').sort();
    const stray = words.find((word) => word.length < 3 || !canSpell(rack, word));
    if (stray !== undefined) {
      throw new Error(`On day ${day}, "${stray}" is not 3 or more of the letters of "${rack}".`);
    }
    if (new Set(words).size < words.length) throw new Error(`Day ${day} has a word twice.`);
    if (!words.some(({ length }) => length === rack.length)) {
      throw new Error(`Day ${day} needs a word that uses its whole rack.`);
    }
    return { rack, words };
  });
}
