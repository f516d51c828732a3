import { seededRandom } from '../../core/random.ts';
import { isSpelledWith } from '../data.ts';
import type { Sources } from '../sources.ts';

// Simulated players know no words, only which letters are usual beside which. Letters are numbers
// here, from 0 for a, and two more numbers stand for what else can be beside a blank.
const LETTERS = 31; // The most that an alphabet has.
const BLANK = LETTERS;
const EDGE = LETTERS + 1;

const PLAYERS = 48;

/** A player's liking for each letter is up to this many times too high or too low. */
const MOST_BIAS = 2;

/** Leaves every letter some chance between neighbors that no common word has. */
const SMOOTHING = 0.1;

/** For each pair of neighbors, how often each letter comes between them. */
type Spelling = Float64Array;

function rowOf(left: number | undefined, right: number | undefined): number {
  return ((left ?? EDGE) * (EDGE + 1) + (right ?? EDGE)) * LETTERS;
}

function learnSpelling(words: readonly (readonly number[])[]): Spelling {
  const counts = new Float64Array(rowOf(EDGE, EDGE) + LETTERS).fill(SMOOTHING);
  const waysToSee = (neighbor?: number): number[] =>
    neighbor === undefined ? [EDGE] : [neighbor, BLANK];
  for (const letters of words) {
    for (const [place, letter] of letters.entries()) {
      for (const left of waysToSee(letters[place - 1])) {
        for (const right of waysToSee(letters[place + 1])) {
          const cell = rowOf(left, right) + letter;
          counts[cell] = (counts[cell] ?? 0) + 1;
        }
      }
    }
  }
  return counts;
}

/** The untried letter that a player expects in the most blanks. */
function nextGuess(
  spelling: Spelling,
  board: readonly number[],
  untried: readonly number[],
  biases: readonly number[],
): number {
  const blanks: { row: number; total: number }[] = [];
  for (let place = 0; place < board.length; place++) {
    if (board[place] !== BLANK) continue;
    const row = rowOf(place > 0 ? board[place - 1] : EDGE, board[place + 1]);
    let total = 0;
    for (const letter of untried) total += spelling[row + letter] ?? 0;
    blanks.push({ row, total });
  }
  let [best, bestAppeal] = [0, 0];
  for (const letter of untried) {
    let expected = 0;
    for (const { row, total } of blanks) expected += (spelling[row + letter] ?? 0) / total;
    const appeal = expected * (biases[letter] ?? 1);
    if (appeal > bestAppeal) [best, bestAppeal] = [letter, appeal];
  }
  return best;
}

/** Plays on until the word is whole, so that hard words do not all tie at a lost round. */
function missesOf(spelling: Spelling, word: readonly number[], biases: readonly number[]): number {
  const untried = [...biases.keys()];
  let board = word.map(() => BLANK);
  let misses = 0;
  while (board.includes(BLANK)) {
    const guess = nextGuess(spelling, board, untried, biases);
    untried.splice(untried.indexOf(guess), 1);
    if (word.includes(guess)) board = board.map((cell, at) => (word[at] === guess ? guess : cell));
    else misses++;
  }
  return misses;
}

/** Makes a measure of how hard a word is: the mean misses of one panel of players. */
export function difficultyMeasure(sources: Sources, seed = 'players'): (word: string) => number {
  const { alphabet } = sources.language;
  const numbersOf = (word: string): number[] => [...word].map((key) => alphabet.indexOf(key));
  const spelling = learnSpelling(sources.commonWords().map(numbersOf));
  const random = seededRandom(seed);
  const players = Array.from({ length: PLAYERS }, () =>
    Array.from({ length: alphabet.length }, () => MOST_BIAS ** (2 * random() - 1)),
  );
  return (word) => {
    if (!isSpelledWith(word, alphabet))
      throw new Error(`"${word}" must have only the letters ${alphabet}.`);
    const letters = numbersOf(word);
    return players.reduce((sum, biases) => sum + missesOf(spelling, letters, biases), 0) / PLAYERS;
  };
}
