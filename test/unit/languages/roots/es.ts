const SUFFIXES = `a e o as es os ar er ir an en arse erse irse ado ada ados adas ido ida idos idas
  ando iendo ero era eros eras eria dor ador edor idor adora ista ito ita illo illa on azo oso osa
  al ante ente anza encia eza ez ura dad idad cion acion icion miento aje ivo able ible ico ear`.split(
  /\s+/,
);

/** A stem shorter than this is shared by chance, as in cama and camino. */
const SHORTEST_STEM = 4;

/** Stress splits a vowel in two: volar, vuela. */
const unstressed = (word) =>
  word.replace(/(?<![qg])ue(?=[^aeiou])/, 'o').replace(/ie(?=[^aeiou])/, 'e');

function stemsOf(word) {
  const stems = SUFFIXES.filter((it) => word.endsWith(it)).map((it) => word.slice(0, -it.length));
  return [word, ...stems].filter(({ length }) => length >= SHORTEST_STEM).map(unstressed);
}

export function sharesRoot(other, word) {
  const stems = stemsOf(word);
  return stemsOf(other).some((stem) => stems.includes(stem));
}
