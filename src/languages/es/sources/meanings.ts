import type { Answer } from '../../../words/answers.ts';
import type { Category } from '../../../words/categories.ts';
import type { MeaningEntry } from '../../../words/meanings.ts';
import { dictionaryWords, keysOf } from './dictionaries.ts';
import { conjugationOf, feminineOf, pluralOf } from './inflections.ts';

/** Elsewhere, the same word in -a is another thing: libro, libra. */
const GENDERED: readonly Category[] = ['people', 'jobs', 'qualities'];

const isInfinitive = (word: string): boolean =>
  /[aei]r$/.test(word) &&
  conjugationOf(word).some((form) => /(aba|ia)mos$/.test(form) && dictionaryWords().has(form));

/** The clue of a verb has an infinitive, and that tells `pesar` from `collar`. */
function isVerb({ word, clue }: Answer): boolean {
  const [opening = ''] = clue.replace(/^No /, '').split(' ');
  return isInfinitive(word) && /[aei]r([mts]e|l[aeo]s?)?$/.test(keysOf(opening));
}

function nounForms({ word, category }: Answer): string[] {
  const feminine = GENDERED.includes(category) ? feminineOf(word) : undefined;
  return [pluralOf(word), ...(feminine ? [feminine, pluralOf(feminine)] : [])];
}

/** There is no dictionary of meanings, so only the regular forms of answers have one: its clue. */
export function meaningEntries(
  accepted: readonly string[],
  answers: readonly Answer[],
): MeaningEntry[] {
  const bases = new Map<string, string>();
  for (const verb of answers.filter(isVerb)) {
    for (const form of conjugationOf(verb.word)) bases.set(form, verb.text);
  }
  // These come second, so that `casas` is a form of `casa` and not of `casar`.
  for (const answer of answers.filter((it) => !isVerb(it))) {
    for (const form of nounForms(answer)) bases.set(form, answer.text);
  }
  for (const { word } of answers) bases.delete(word);
  return accepted.flatMap((word) => {
    const base = bases.get(word);
    return base ? { word, base, senses: [] } : [];
  });
}
