import { levels, list } from '../../words/support.ts';

const SUFFIXES = list(`s es ed d ing er r or est ly y ful less ness ment ion ation al ish able ive
  ous ity en ist ic ance ence th`);
const PREFIXES = list('un re dis mis non pre in im');

/** These begin or end many words without being a part of them, as in theory or manage. */
const CHANCE_PARTS = new Set(list('the and for not one are ate age ant ion ice'));

const isWord = (text) => text.length >= 3 && levels.has(text);

/** The word itself, and each word that is left when one affix is taken off. */
function rootsOf(word) {
  const unsuffixed = SUFFIXES.filter((suffix) => word.endsWith(suffix))
    .map((suffix) => word.slice(0, -suffix.length))
    .filter((base) => base.length >= 3)
    .flatMap((base) => [base, `${base}e`, base.replace(/i$/, 'y'), base.replace(/(.)\1$/, '$1')]);
  const unprefixed = PREFIXES.filter((prefix) => word.startsWith(prefix))
    .map((prefix) => word.slice(prefix.length))
    .filter((base) => base.length >= 4);
  return [word, ...[...unsuffixed, ...unprefixed].filter(isWord)];
}

const isAtAnEnd = (part, whole) => whole.startsWith(part) || whole.endsWith(part);

function isPartOf(part, word) {
  if (part.length >= 4) return isAtAnEnd(part, word);
  if (part.length < 3 || word.length < 6 || CHANCE_PARTS.has(part)) return false;
  return (
    (word.startsWith(part) && isWord(word.slice(3))) ||
    (word.endsWith(part) && isWord(word.slice(0, -3)))
  );
}

/** Whether a word of a clue is a part of the answer, or has its root. */
export function sharesRoot(other, word) {
  const roots = rootsOf(word);
  return isPartOf(other, word) || rootsOf(other).some((root) => roots.includes(root));
}
