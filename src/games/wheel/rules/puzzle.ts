import { layOut } from '../levels/crossword.ts';
import type { WheelLevel } from '../levels/maker.ts';
import type { Puzzle } from './rules.ts';

/** A rack and its words, with their crossword. The same words always get the same one. */
export function puzzleFor({ rack, words }: WheelLevel): Pick<Puzzle, 'rack' | 'words' | 'layout'> {
  const layout = layOut(words);
  return { rack, words: [...words], ...(layout && { layout: [...layout] }) };
}
