import { A_TO_Z } from '../core/letters.ts';
import { type Packs, parsedOnce } from '../core/packs.ts';
import { frontCode, frontDecode } from './front-coding.ts';

/** The words that count in the Word Wheel: far more than the answers. */
export interface AcceptedWords {
  has(word: string): boolean;
}

// The pack has one front-coded line for each pair of opening letters, so a look-up unpacks only
// its own line. A capital after a word stands for that word with an ending: `bakeABC`.

const OPENING_LENGTH = 2;

const ENDINGS = new Map(
  's ed ing er ers est ly y ier iest ily ings ish less ness able'
    .split(' ')
    .map((ending, index) => [A_TO_Z.charAt(index).toUpperCase(), ending]),
);

/** Adds an ending by the usual spelling rules: boxes, tried, baking, hopped. */
export function withEnding(stem: string, ending: string): string {
  if (ending === 's' && /(s|x|z|ch|sh)$/.test(stem)) return `${stem}es`;
  if (/[^aeiou]y$/.test(stem) && !ending.startsWith('i')) {
    return `${stem.slice(0, -1)}${ending === 's' ? 'ie' : 'i'}${ending}`;
  }
  if (!/^[aeiouy]/.test(ending)) return stem + ending;
  if (stem.endsWith('e')) return stem.slice(0, -1) + ending;
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem);
  return stem + (doubles ? stem.slice(-1) : '') + ending;
}

function encodeLine(sortedWords: readonly string[]): string {
  const unwritten = new Set(sortedWords);
  const entries: string[] = [];
  // Shortest first, so that a stem (try) claims forms that sort before it (tried).
  for (const word of sortedWords.toSorted((a, b) => a.length - b.length)) {
    if (!unwritten.delete(word)) continue;
    const flags = [...ENDINGS].filter(([, ending]) => unwritten.delete(withEnding(word, ending)));
    entries.push(word + flags.map(([flag]) => flag).join(''));
  }
  return frontCode(entries.sort());
}

function decodeLine(line: string): Set<string> {
  const words = new Set<string>();
  for (const entry of frontDecode(line)) {
    const stem = entry.replace(/[A-Z]+/, '');
    words.add(stem);
    for (const [flag, ending] of ENDINGS)
      if (entry.includes(flag)) words.add(withEnding(stem, ending));
  }
  return words;
}

export function encodeAccepted(sortedWords: readonly string[]): string {
  const lines = new Map<string, string[]>();
  for (const word of sortedWords) {
    const opening = word.slice(0, OPENING_LENGTH);
    const line = lines.get(opening) ?? [];
    line.push(word);
    lines.set(opening, line);
  }
  return [...lines.values()].map(encodeLine).join('\n');
}

const decodeAccepted = parsedOnce((text): AcceptedWords => {
  const lines = new Map(text.split('\n').map((line) => [line.slice(1, 1 + OPENING_LENGTH), line]));
  const unpacked = new Map<string, Set<string>>();
  return {
    has(word) {
      const opening = word.slice(0, OPENING_LENGTH);
      const words = unpacked.get(opening) ?? decodeLine(lines.get(opening) ?? '');
      unpacked.set(opening, words);
      return words.has(word);
    },
  };
});

export async function loadAccepted(packs: Packs): Promise<AcceptedWords> {
  return decodeAccepted(await packs.load('accepted'));
}
