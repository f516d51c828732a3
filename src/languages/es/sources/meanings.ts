import type { Answer } from '../../../words/answers.ts';
import type { Category } from '../../../words/categories.ts';
import type { MeaningEntry } from '../../../words/meanings.ts';
import { dictionaryWords, keysOf } from './dictionaries.ts';
import { conjugationOf, feminineOf, pluralOf } from './inflections.ts';

/** Elsewhere, the same word in -a is another thing: libro, libra. */
const GENDERED: readonly Category[] = ['people', 'jobs', 'qualities'];

/** Words that only look like forms of an answer, or that are far better known as others. Model-labelled. */
const LOOKALIKES = `acerca como entre medio nada para una unas vais vamos van vas verte
  apellida apoda archiva arrulla buza divorcia gestiona grupa horaria labora marida mayora mejora
  modela oficia padrina peora pilota proyecta salaria soldada suelda varona yerna`.split(/\s+/);

const isInfinitive = (word: string): boolean =>
  /[aei]r$/.test(word) &&
  conjugationOf(word).some((form) => /(aba|ia)mos$/.test(form) && dictionaryWords().has(form));

/** The clue of a verb has an infinitive, and that tells `pesar` from `collar`. */
function isVerb({ word, clue }: Answer): boolean {
  const [opening = ''] = clue.replace(/^No /, '').split(' ');
  return isInfinitive(word) && /[aei]r([mts]e|l[aeo]s?)?$/.test(keysOf(opening));
}

function feminineForms({ word, category }: Answer): string[] {
  const feminine = GENDERED.includes(category) ? feminineOf(word) : undefined;
  return feminine ? [feminine, pluralOf(feminine)] : [];
}

/** There is no dictionary of meanings, so only the regular forms of answers have one: its clue. */
export function meaningEntries(
  accepted: readonly string[],
  answers: readonly Answer[],
): MeaningEntry[] {
  // Where two answers share a form the later keeps it, so `casas` is of `casa`, not `casar`.
  const rarestFirst = answers.toSorted((a, b) => a.familiarity - b.familiarity);
  const verbs = new Set(rarestFirst.filter(isVerb));
  const others = rarestFirst.filter((answer) => !verbs.has(answer));
  const entries = (forms: readonly string[], { text }: Answer): [string, string][] =>
    forms.map((form) => [form, text]);
  const bases = new Map([
    ...others.flatMap((answer) => entries(feminineForms(answer), answer)),
    ...[...verbs].flatMap((answer) => entries(conjugationOf(answer.word), answer)),
    ...others.flatMap((answer) => entries([pluralOf(answer.word)], answer)),
  ]);
  for (const { word } of answers) bases.delete(word);
  for (const word of LOOKALIKES) for (const form of [word, pluralOf(word)]) bases.delete(form);
  return accepted.flatMap((word) => {
    const base = bases.get(word);
    return base ? { word, base, senses: [] } : [];
  });
}
