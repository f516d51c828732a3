import { baseLetter, charactersOf, lettersOf } from '../core/letters.ts';
import { formatNumber } from '../core/wording.ts';

export interface Entry {
  readonly text: string;
  readonly clue: string;
}

export const LONGEST_TEXT = 60;
const LONGEST_CLUE = 200;
export const LONGEST_NAME = 60;
export const MOST_ENTRIES = 20_000;
export const MOST_BYTES = 5 * 1024 * 1024;

export const TOO_MANY = `A list can hold ${formatNumber(MOST_ENTRIES)} entries at most. Split this one into smaller lists.`;
export const TOO_LARGE = 'A list can be 5 MB at most. Split this one into smaller lists.';

const SCRIPTS =
  'Cyrillic Greek Arabic Hebrew Han Hiragana Katakana Hangul Thai Devanagari Bengali Tamil Telugu Gujarati Gurmukhi Kannada Malayalam Sinhala Armenian Georgian Ethiopic Khmer Lao Myanmar Tibetan';
const EVERYDAY_NAMES: Partial<Record<string, string>> = {
  Han: 'Chinese',
  Hiragana: 'Japanese',
  Katakana: 'Japanese',
  Hangul: 'Korean',
};

/** The first group keeps the invisible characters that shape an emoji or a Persian word. */
const INVISIBLE = /([\p{ExtPict}\p{EMod}]\ufe0f?\u200d?|[\u0621-\u06d3]\u200c)|\p{DI}/gu;
/** Ligatures from PDFs, and full-width and styled forms of plain letters. */
const DRESSED_UP = /[ĳĲﬀ-ﬆＡ-Ｚａ-ｚ\u{1d400}-\u{1d6a3}]/gu;

/** Composes accents, drops invisible characters and leaves single spaces between words. */
export function tidy(text: string): string {
  return text.replace(INVISIBLE, '$1').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** What rules out a tidy text of any script, as the end of a sentence. */
export function flawOf(text: string, longest: number): string | undefined {
  if (text.length > longest * 2 || [...text].length > longest) {
    return `is longer than ${longest} characters`;
  }
  if (/[\ufffd\p{Cs}\p{Co}]/u.test(text)) return 'has a damaged or unreadable character';
  return /\p{Cc}/u.test(text) ? 'has a control character' : undefined;
}

function whyUnplayable(text: string): string | undefined {
  if (!text) return 'is empty';
  const keyless = charactersOf(text).find((one) => /\p{L}/u.test(one) && !baseLetter(one));
  if (keyless) {
    const script = SCRIPTS.split(' ').find((name) => RegExp(`\\p{sc=${name}}`, 'u').test(keyless));
    const what = script ? `${EVERYDAY_NAMES[script] ?? script} letters` : `the letter “${keyless}”`;
    return `uses ${what}, and the keys are A to Z`;
  }
  if (/(^| )\p{M}/u.test(text)) return 'has an accent that is not on a letter';
  return lettersOf(text) ? undefined : 'has no letter to guess';
}

/** Tidies an entry, or says in a sentence why it cannot be played. */
export function checkEntry(text: string, clue: string): { entry: Entry } | { problem: string } {
  // Unicode counts these two apostrophes as letters, but nobody would guess them.
  const plain = text
    .replace(DRESSED_UP, (letter) => letter.normalize('NFKC'))
    .replaceAll('ʼ', '’')
    .replaceAll('ʻ', '‘');
  const entry = { text: tidy(plain), clue: tidy(clue) };
  const flaw = flawOf(entry.text, LONGEST_TEXT) ?? whyUnplayable(entry.text);
  if (flaw) return { problem: `The word or phrase ${flaw}.` };
  const clueFlaw = flawOf(entry.clue, LONGEST_CLUE);
  return clueFlaw ? { problem: `The clue ${clueFlaw}.` } : { entry };
}
