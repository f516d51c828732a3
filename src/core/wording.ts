import { type DateKey, utcMidnight } from './calendar.ts';
import { type Cell, lettersOf, wordsOf } from './letters.ts';

/** Groups thousands by hand: the first use of `Intl` costs a slow phone tens of milliseconds. */
export function formatNumber(value: number): string {
  return String(value)
    .replace(/\B(?=(\d{3})+$)/g, ',')
    .replace('-', '−');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Gives `0:47`, or `1:02:03` from an hour up. */
export function formatDuration(seconds: number): string {
  const pad = (part: number): string => String(part).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** Making a format takes far longer than using it, and a calendar has dozens of dates. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(date: DateKey, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat('en', { ...options, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(utcMidnight(date));
}

/** Screen readers pass over a mark that stands alone, so the common ones are named. */
const MARK_NAMES: Readonly<Record<string, string>> = {
  "'": 'apostrophe',
  '’': 'apostrophe',
  ',': 'comma',
  '-': 'hyphen',
  '?': 'question mark',
};

/** A word as a screen reader should say it: whole if it is known, else letter by letter. */
export function spokenWord(word: readonly Cell[]): string {
  if (word.every((cell) => cell.state === 'hidden')) return counted(word.length, 'blank');
  if (word.every((cell) => cell.state !== 'hidden')) return word.map((cell) => cell.text).join('');
  return word.map(({ text }) => MARK_NAMES[text] ?? (text.toUpperCase() || 'blank')).join(', ');
}

/** Says the words of a board that differ from before, with their places if there are several. */
export function spokenChanges(before: readonly Cell[], after: readonly Cell[]): string {
  const earlier = wordsOf(before).map(spokenWord);
  const words = wordsOf(after).map(spokenWord);
  return words
    .map((word, index) => (words.length > 1 ? `Word ${index + 1}: ${word}.` : `${word}.`))
    .filter((_, index) => words[index] !== earlier[index])
    .join(' ');
}

export const spokenRepeat = (letter: string): string =>
  `${letter.toUpperCase()} was already tried.`;

/** Says whether a guessed letter is in a text, and how often. */
export function spokenGuess(letter: string, text: string): string {
  const capital = letter.toUpperCase();
  const places = lettersOf(text).split(letter).length - 1;
  return places === 0 ? `No ${capital}.` : `${capital} is in ${counted(places, 'place')}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
