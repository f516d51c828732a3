import type { Packs } from '../../core/packs.ts';
import { lookUp } from '../../words/answers.ts';

/** A word's clue. There is none if it cannot be loaded, or the word has left the dictionary. */
export async function clueFor(word: string, packs: Packs): Promise<string | undefined> {
  return (await lookUp(packs, word).catch(() => undefined))?.clue;
}

export const NO_CLUE = 'Its clue cannot be loaded just now.';
