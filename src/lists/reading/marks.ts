// What the reader takes for something other than an entry, and so the writer must protect.

/** Numbering or a bullet. U+F0A7 and U+F0B7 are the bullets of Word's symbol fonts. */
export const MARKER =
  /^(?:[(#]?\d{1,5}(?:[.):](?!\d)|\.?\)| [-–—] )|#\d+ |\(?[a-z][.)]\s|[-–—*•·◦▪■●○‣☐✓➢→\uf0a7\uf0b7]|\+ )\s*/;

/** A heading that needs no second column to back it up. */
export const LONE_HEADING =
  /^(words?|word ?list|vocab(ulary)?|spellings?|terms|phrases|answers|entries)$/i;

export const TITLE =
  /^#+ |:$|\b(week|unit|lesson|list|grade|year|class|term|chapter) #?\d|^(\S+ )*(spellings?|vocab(ulary)?|words?) (list|words|test|for)\b|\S (spellings?|vocabulary)$/i;

/** Where a formula could start: also after a semicolon, at which some countries' Excel splits. */
const FORMULA = /(^|;)(?=[ '"]*[-=+@－＝＋＠])/g;
const GUARDED_FORMULA = /(^|;)'(?=[ '"]*[-=+@－＝＋＠])/g;

const looksNumbered = (cell: string): boolean => {
  const bare = cell.replace(/^'+/, '');
  return !/^[-+]/.test(bare) && (MARKER.test(bare) || bare.startsWith('1 '));
};

/** Puts an apostrophe before what would be taken for a formula, numbering or a bullet. */
export function guarded(cell: string): string {
  return (looksNumbered(cell) ? "'" : '') + cell.replace(FORMULA, "$1'");
}

export function unguarded(cell: string): string {
  return (looksNumbered(cell) ? cell.replace(/^'/, '') : cell).replace(GUARDED_FORMULA, '$1');
}
