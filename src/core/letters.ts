export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Latin letters that Unicode does not split into a base letter and a mark. */
const UNSPLIT = new Map(
  ['æa', 'ðd', 'đd', 'ħh', 'ıi', 'łl', 'ŋn', 'øo', 'œo', 'ßs', 'þt', 'ŧt'].map((pair) => [
    pair.charAt(0),
    pair.charAt(1),
  ]),
);

/** Nearly all text is, and needs no Unicode tables, which are slow to load and to search. */
const isPlain = (text: string): boolean => /^[ -~]*$/.test(text);

/** The key from a to z that stands for a character (É gives e), if there is one. */
export function baseLetter(character: string): string | undefined {
  if (isPlain(character)) return /^[a-z]$/i.test(character) ? character.toLowerCase() : undefined;
  const plain = character.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  return /^[a-z]$/.test(plain) ? plain : UNSPLIT.get(plain);
}

/** Splits text into characters, each with the marks that sit on it. */
export function charactersOf(text: string): string[] {
  return isPlain(text) ? [...text] : (text.normalize('NFC').match(/\P{M}\p{M}*/gu) ?? []);
}

/** The keys that spell a text, in order, without its spaces, digits and punctuation. */
export function lettersOf(text: string): string {
  if (isPlain(text)) return text.toLowerCase().replace(/[^a-z]/g, '');
  return charactersOf(text).map(baseLetter).join('');
}

export function isUncovered(text: string, tried: string): boolean {
  return [...lettersOf(text)].every((letter) => tried.includes(letter));
}

/** `given` is a space, digit or punctuation mark; `missed` is a letter shown only after a loss. */
export type CellState = 'given' | 'hidden' | 'shown' | 'typed' | 'missed';

/** One place on a board. A hidden cell has no text, so a view cannot give it away. */
export interface Cell {
  readonly text: string;
  readonly state: CellState;
}

/** Lays out `text` with the `tried` letters uncovered and the others in the state `rest`. */
export function uncover(text: string, tried: string, rest: CellState = 'hidden'): Cell[] {
  return charactersOf(text).map((character) => {
    const letter = baseLetter(character);
    const state = letter === undefined ? 'given' : tried.includes(letter) ? 'shown' : rest;
    return { text: state === 'hidden' ? '' : character, state };
  });
}

/** Groups cells into words, leaving out the spaces. */
export function wordsOf(cells: readonly Cell[]): Cell[][] {
  const words: Cell[][] = [[]];
  for (const cell of cells) {
    if (cell.text === ' ') words.push([]);
    else words.at(-1)?.push(cell);
  }
  return words.filter((word) => word.length > 0);
}
