import { type DateKey, daysBetween } from '../../../core/calendar.ts';
import { lettersOf } from '../../../core/letters.ts';
import type { Packs } from '../../../core/packs.ts';
import { hashText, pickLeastSeen, type Random } from '../../../core/random.ts';
import type { Phrase } from './phrase-table.ts';

export const FIRST_DAY: DateKey = '2026-12-01';
export const DAYS_PER_PART = 192;

export function numberOf(date: DateKey): number {
  return daysBetween(FIRST_DAY, date) + 1;
}

/** Where a day's phrase stands in a schedule. After its last day the schedule starts over. */
export function positionOf(date: DateKey, scheduleLength: number): number {
  return (numberOf(date) - 1) % scheduleLength;
}

/** Lets the server tell when a stale app has played another phrase. */
export function hashOfPhrase({ text }: Pick<Phrase, 'text'>): number {
  return hashText(lettersOf(text));
}

/** One column a line, because like beside like compresses best. */
export function encodePhrases(phrases: readonly Phrase[]): string {
  const columns = ['text', 'category', 'meaning', 'par'] as const;
  return columns.map((column) => phrases.map((phrase) => phrase[column]).join('\t')).join('\n');
}

function decodePhrases(pack: string): Phrase[] {
  const [texts = [], categories, meanings, pars] = pack.split('\n').map((line) => line.split('\t'));
  return texts.map((text, index) => {
    const [category, meaning, par] = [categories?.[index], meanings?.[index], pars?.[index]];
    if (!category || !meaning || !par) throw new Error('The list of phrases is damaged.');
    return { text, category, meaning, par };
  });
}

export async function phraseOn(date: DateKey, packs: Packs): Promise<Phrase> {
  const last = packs.count('days') - 1;
  const part = async (index: number): Promise<Phrase[]> =>
    decodePhrases(await packs.load('days', index));
  // Only a day in or past the last part needs to know where the schedule ends.
  const before = last * DAYS_PER_PART;
  const length = numberOf(date) > before ? before + (await part(last)).length : before;
  const position = positionOf(date, length);
  const phrase = (await part(Math.floor(position / DAYS_PER_PART)))[position % DAYS_PER_PART];
  if (!phrase) throw new Error('The list of phrases is damaged.');
  return phrase;
}

/** One of the least played practice phrases, none of which is ever a day's. */
export async function practicePhrase(
  seen: ReadonlyMap<string, number>,
  packs: Packs,
  random: Random,
): Promise<Phrase> {
  const phrases = decodePhrases(await packs.load('practice'));
  return pickLeastSeen(phrases, ({ text }) => seen.get(text) ?? 0, random);
}
