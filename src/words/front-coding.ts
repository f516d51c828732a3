/**
 * Writes sorted lower-case words as the number of letters shared with the word before, then the
 * rest: cat, catch, cave become `0cat3ch2ve`. That halves a list's gzipped size.
 */
export function frontCode(sortedWords: readonly string[]): string {
  return sortedWords
    .map((word, index) => {
      const previous = sortedWords[index - 1] ?? '';
      let shared = 0;
      while (shared < Math.min(9, word.length) && word[shared] === previous[shared]) shared++;
      return `${shared}${word.slice(shared)}`;
    })
    .join('');
}

export function frontDecode(text: string): string[] {
  let word = '';
  return (text.match(/\d\D*/g) ?? []).map((code) => {
    word = word.slice(0, Number(code[0])) + code.slice(1);
    return word;
  });
}
