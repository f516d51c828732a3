import { ALPHABET } from '../../../core/letters.ts';
import type { WheelLevel } from './maker.ts';

// A level is a series of choices, each one of a few: the rack's length, its letters, and then for
// each length of word, whether another word follows and which unused letter comes next in it.
// gzip finds little to share between levels, so the choices are packed as the digits of one long
// number (rANS with even odds), which wastes no fraction of a bit.

type Choice = readonly [value: number, options: number];

const DIGITS = `${ALPHABET}${ALPHABET.toUpperCase()}0123456789-_`;
const BASE = DIGITS.length;

/** The coder's least state. Every count of options, 1 to 8 and 26, must divide it. */
const FLOOR = 840 * 13;

const SHORTEST = 3;
const LONGEST = 8;
const LENGTHS = LONGEST - SHORTEST + 1;
const MORE: Choice = [1, 2];
const NO_MORE: Choice = [0, 2];

function choicesOf({ rack, words }: WheelLevel): Choice[] {
  if (!/^[a-z]{3,8}$/.test(rack)) throw new Error(`"${rack}" must be 3 to 8 letters from a to z.`);
  const short = words.find(({ length }) => length < SHORTEST);
  if (short !== undefined) throw new Error(`"${short}" is too short to be a hidden word.`);

  const spellings = words.map((word) => {
    let unused = rack;
    return [...word].map((letter): Choice => {
      if (!unused.includes(letter)) throw new Error(`The rack "${rack}" cannot spell "${word}".`);
      const choice: Choice = [unused.indexOf(letter), unused.length];
      unused = unused.replace(letter, '');
      return choice;
    });
  });
  const choices: Choice[] = [MORE, [rack.length - SHORTEST, LENGTHS]];
  for (const letter of rack) choices.push([ALPHABET.indexOf(letter), ALPHABET.length]);
  for (let length = SHORTEST; length <= rack.length; length++) {
    for (const word of spellings) if (word.length === length) choices.push(MORE, ...word);
    choices.push(NO_MORE);
  }
  return choices;
}

export function encodeLevels(levels: readonly WheelLevel[]): string {
  const written: string[] = [];
  let state = FLOOR;
  const writeUntilBelow = (limit: number): void => {
    for (; state >= limit; state = Math.floor(state / BASE)) {
      written.push(DIGITS.charAt(state % BASE));
    }
  };
  // The last choice in is the first out.
  for (const [value, options] of [...levels.flatMap(choicesOf), NO_MORE].reverse()) {
    writeUntilBelow((FLOOR / options) * BASE);
    state = state * options + value;
  }
  writeUntilBelow(1);
  return written.reverse().join('');
}

export function decodeLevels(text: string): WheelLevel[] {
  const damaged = (): Error => new Error('The list of levels is damaged.');
  let [state, place] = [0, 0];
  const refill = (): void => {
    while (state < FLOOR) {
      const digit = DIGITS.indexOf(text[place++] ?? ' ');
      if (digit < 0) throw damaged();
      state = state * BASE + digit;
    }
  };
  const choose = (options: number): number => {
    const value = state % options;
    state = Math.floor(state / options);
    refill();
    return value;
  };
  const spell = (rack: string, length: number): string => {
    let [word, unused] = ['', rack];
    while (word.length < length) {
      const letter = unused.charAt(choose(unused.length));
      word += letter;
      unused = unused.replace(letter, '');
    }
    return word;
  };

  refill();
  const levels: WheelLevel[] = [];
  while (choose(2)) {
    const letters = { length: SHORTEST + choose(LENGTHS) };
    const rack = Array.from(letters, () => ALPHABET.charAt(choose(ALPHABET.length))).join('');
    const words: string[] = [];
    for (let length = SHORTEST; length <= rack.length; length++) {
      while (choose(2)) words.push(spell(rack, length));
    }
    levels.push({ rack, words: words.sort() });
  }
  if (state !== FLOOR || place !== text.length) throw damaged();
  return levels;
}
