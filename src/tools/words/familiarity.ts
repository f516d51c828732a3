import { type Category, THEMES } from '../../words/categories.ts';
import { formsOf } from './inflections.ts';
import { scowlLevels, subtitleRanks } from './sources.ts';

export interface CategorizedWord {
  readonly word: string;
  readonly category: Category;
}

/** Just beyond the end of the subtitle list. */
const UNRANKED = 70_000;

/** An answer that SCOWL lacks is a common variant, such as axe, so it gets a middling level. */
const UNLISTED_LEVEL = 35;

/** Caps what inflections add, since some only look like one: `does` says nothing of `doe`. */
const MOST_GAIN_FROM_FORMS = 3;

/** So many SCOWL levels weigh as much as a tenfold drop in use. */
const LEVELS_PER_TENFOLD = 50;

/** Things that every child knows, but that films and books seldom have cause to mention. */
const EVERYDAY: readonly Category[] = ['animals', 'food', 'home', 'clothes', 'play', 'school'];

/** The rarity of a level-10 word near rank 2,000. Words as common as that need no allowance. */
const COMMON_RARITY = 3.5;

/** The share of a word's further rarity that is forgiven because it names something concrete. */
function allowanceFor(category: Category): number {
  if (EVERYDAY.includes(category)) return 0.55;
  return category in THEMES ? 0.3 : 0;
}

/** Makes a measure of how well known a word is, where higher is better known. */
export function familiarityMeasure(
  answers: readonly CategorizedWord[],
): (answer: CategorizedWord) => number {
  const ranks = subtitleRanks();
  const levels = scowlLevels();
  const words = new Set(answers.map(({ word }) => word));

  // By Zipf's law, a word's use is in proportion to one over its rank.
  const useOf = (word: string): number => {
    const own = 1 / (ranks.get(word) ?? UNRANKED);
    const withForms = formsOf(word, ['s', 'ed', 'ing'])
      .filter((form) => levels.has(form) && !words.has(form))
      .reduce((sum, form) => sum + 1 / (ranks.get(form) ?? Infinity), own);
    return Math.min(withForms, own * MOST_GAIN_FROM_FORMS);
  };

  return ({ word, category }) => {
    const level = levels.get(word) ?? UNLISTED_LEVEL;
    const rarity = level / LEVELS_PER_TENFOLD - Math.log10(useOf(word));
    return allowanceFor(category) * Math.max(0, rarity - COMMON_RARITY) - rarity;
  };
}
