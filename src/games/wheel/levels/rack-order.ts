import { type Random, shuffled } from '../../../core/random.ts';
import type { Shunned } from '../../../words/shunned.ts';

/** Whether the wheel must not spell exactly this run of letters. */
export type Avoid = (run: string) => boolean;

const SHORTEST_WORD = 3;

/** What a level's wheel must not spell: its `words` that use the whole rack, and offensive ones. */
export function avoidFor(
  { rack, words }: { readonly rack: string; readonly words: readonly string[] },
  shunned: Shunned,
): Avoid {
  return (run) => (run.length === rack.length && words.includes(run)) || shunned.hasWord(run);
}

/** Checks the runs that end with the last letter of `letters`, read both ways. */
function endsBadly(letters: string, avoid: Avoid): boolean {
  let [forward, backward] = ['', ''];
  for (const letter of [...letters].reverse()) {
    forward = letter + forward;
    backward += letter;
    if (forward.length >= SHORTEST_WORD && (avoid(forward) || avoid(backward))) return true;
  }
  return false;
}

/** Whether the letters, set in a circle, spell nothing to avoid in either direction. */
export function isSafeOrder(rack: string, avoid: Avoid): boolean {
  return ![...rack].some((_, turn) => endsBadly(rack.slice(turn) + rack.slice(0, turn), avoid));
}

/**
 * A random safe arrangement other than `rack`. The search backtracks through all of them, so `rack`
 * itself comes back only if no other is safe.
 */
export function safeOrder(rack: string, avoid: Avoid, random: Random): string {
  const complete = (placed: string, rest: string): string | undefined => {
    if (!rest) return placed !== rack && isSafeOrder(placed, avoid) ? placed : undefined;
    for (const letter of new Set(shuffled([...rest], random))) {
      if (endsBadly(placed + letter, avoid)) continue;
      const order = complete(placed + letter, rest.replace(letter, ''));
      if (order) return order;
    }
    return undefined;
  };
  return complete('', rack) ?? rack;
}
