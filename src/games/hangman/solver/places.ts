/** Where a letter stands in a word, one bit a place; 0 if it is missing. */
export function placesOf(word: string, letter: string): number {
  let places = 0;
  for (let at = word.indexOf(letter); at >= 0; at = word.indexOf(letter, at + 1)) places |= 1 << at;
  return places;
}
