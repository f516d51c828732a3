import { scowlLevels, subtitleRanks } from '../words/sources.ts';

/** What the solver knows of English: words and how common they are, but no phrases. */
export interface Lexicon {
  /** A word's relative frequency. One that is not listed counts as very rare. */
  weightOf(word: string): number;
  /** The listed words that look like `word` on a board with only the `tried` letters showing. */
  lookalikes(word: string, tried: string): string[];
}

/** Where a word ranks if the frequency list, of about 56,000 words, does not have it. */
const RARE_RANK = 100_000;
const LARGEST_SCOWL_LEVEL = 50;
const ENDINGS = ["'s", "'t", "'m", "'re", "'ll", "'ve", "'d"];

/** Splits a phrase as the frequency list does: at hyphens, and "don't" into "don" and "'t". */
export function wordsIn(phrase: string): string[] {
  return phrase.toLowerCase().match(/'?[a-z]+/g) ?? [];
}

function masked(word: string, tried: string): string {
  let mask = '';
  for (const character of word) {
    mask += character === "'" || tried.includes(character) ? character : '_';
  }
  return mask;
}

/** Weighs `ranked` words, the most common first, by Zipf's law. */
export function lexiconOf(ranked: readonly string[], rare: readonly string[] = []): Lexicon {
  const ranks = new Map(ranked.map((word, index) => [word, index + 1]));
  const known = new Map<string, string[]>();
  const everyWord = [...new Set([...ranked, ...rare])];

  // A new letter only narrows a list, so each is sifted from the one before.
  function lookalikes(word: string, tried: string): string[] {
    const mask = masked(word, tried);
    const key = `${mask} ${tried}`;
    const found =
      known.get(key) ??
      (tried ? lookalikes(word, tried.slice(0, -1)) : everyWord).filter(
        (other) => other.length === word.length && masked(other, tried) === mask,
      );
    known.set(key, found);
    return found;
  }

  return { weightOf: (word) => 1 / (ranks.get(word) ?? RARE_RANK), lookalikes };
}

export function englishLexicon(): Lexicon {
  const common = [...subtitleRanks().keys()].filter(
    (word) => /^[a-z]{2,}$/.test(word) || ENDINGS.includes(word),
  );
  const dictionary = [...scowlLevels()]
    .filter(([word, level]) => level <= LARGEST_SCOWL_LEVEL && /^[a-z]+$/.test(word))
    .map(([word]) => word);
  // The frequency list leaves out the one-letter words, which belong near its top.
  return lexiconOf(['a', 'i', ...common], dictionary);
}
