import { seededRandom } from '../../core/random.ts';
import type { IndexEntry } from '../../words/answers.ts';
import type { Sources } from '../sources.ts';

type CategorizedWord = Pick<IndexEntry, 'word' | 'category'>;

/** A word of the category on show comes to mind this many times as readily as another. */
const CATEGORY_PULL = 10;

const PLAYERS = 48;

/** A player's liking for each letter is up to this many times too high or too low. */
const MOST_BIAS = 1.5;

const MISSES_BEFORE_CLUE = 4;

/** A good player thinks of the words that fit once this share of the tiles shows. */
export const GOOD_RECALL = 0.4;

interface Known {
  readonly word: string;
  readonly weight: number;
}

/** For each letter, the weight of the words that hold it. */
function tally(words: readonly Known[]): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { word, weight } of words) {
    for (const letter of new Set(word)) weights.set(letter, (weights.get(letter) ?? 0) + weight);
  }
  return weights;
}

/** Plays one round. `feel` is the tally of all that is known, whatever the board shows. */
function missesOf(
  word: string,
  known: readonly Known[],
  feel: ReadonlyMap<string, number>,
  biases: ReadonlyMap<string, number>,
  recall: number,
): number {
  let [untried, board, misses] = [[...biases.keys()].join(''), word.replace(/./g, '_'), 0];
  while (board.includes('_')) {
    const recalls = board.replaceAll('_', '').length >= recall * word.length;
    const fits = new RegExp(board.replaceAll('_', `[${untried}]`));
    if (recalls) known = known.filter((other) => fits.test(other.word));
    // A player still in doubt buys the clue, which costs a miss and gives the word away.
    if (misses === MISSES_BEFORE_CLUE && known.length > 1) return misses + 1;

    const weights = recalls ? tally(known) : feel;
    const appeal = (letter: string): number =>
      (weights.get(letter) ?? 0) * (biases.get(letter) ?? 1);
    const guess = [...untried].reduce((best, next) => (appeal(next) > appeal(best) ? next : best));
    untried = untried.replace(guess, '');
    board = word.replace(new RegExp(`[${untried}]`, 'g'), '_');
    if (!word.includes(guess)) misses++;
  }
  return misses;
}

/** Gives each simulated player's misses on a word. */
export type Panel = (answer: CategorizedWord) => number[];

export function createPanel(
  sources: Sources,
  answers: readonly CategorizedWord[],
  recall = GOOD_RECALL,
  seed = 'par',
): Panel {
  const categories = new Map(answers.map(({ word, category }) => [word, category]));
  const { alphabet } = sources.language;
  const vocabulary = [...new Set([...sources.commonWords(), ...categories.keys()])];
  const random = seededRandom(seed);
  const players = Array.from(
    { length: PLAYERS },
    () => new Map([...alphabet].map((letter) => [letter, MOST_BIAS ** (2 * random() - 1)])),
  );
  return ({ word, category }) => {
    const known = vocabulary
      .filter((other) => other !== word && other.length === word.length)
      .map((other) => ({
        word: other,
        weight: categories.get(other) === category ? CATEGORY_PULL : 1,
      }))
      .concat({ word, weight: CATEGORY_PULL });
    const feel = tally(known);
    return players.map((biases) => missesOf(word, known, feel, biases, recall));
  };
}

/** The panel's mean, rounded down. It is never 0, so that every par can be beaten. */
export function parOf(misses: readonly number[]): number {
  return Math.max(1, Math.floor(misses.reduce((sum, count) => sum + count) / misses.length));
}
