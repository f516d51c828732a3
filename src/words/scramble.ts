import { lettersOf } from '../core/letters.ts';
import { type Random, shuffled } from '../core/random.ts';

/** The letters of a text in another order, if they have one. */
export function scramble(text: string, random: Random): string {
  const letters = lettersOf(text);
  const mixed = shuffled([...letters], random).join('');
  return mixed === letters ? mixed.slice(1) + mixed.charAt(0) : mixed;
}
