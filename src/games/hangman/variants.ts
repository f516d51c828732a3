import type { Figure } from '../../core/game.ts';
import type { Move } from '../../core/round.ts';
import type { Child } from '../../ui/dom.ts';
import type { HangmanScene } from './board.ts';
import { levelVariant } from './level-variant.ts';
import type { Mode } from './rules/levels.ts';

/** What one mode of Hangman does in its own way. */
export interface Variant {
  /** Stands where the clue would, during play. */
  readonly motto?: string;
  guess?(letter: string, scene: HangmanScene): Move;
  figures(scene: HangmanScene): Figure[];
  /** The line under the verdict. */
  detail(scene: HangmanScene): string;
  /** What takes the place of the keys. `host` is the view. */
  sheet(scene: HangmanScene, host: Element): Child[];
}

const loaded = new Map<Mode, Variant>();

export const loadFriends = (): Promise<typeof import('./challenge/routes.ts')> =>
  import('./challenge/routes.ts');

/** The three plain levels come with the game. The rest load when they are first played. */
export async function loadVariant(scene: HangmanScene): Promise<void> {
  const { mode } = scene.state.puzzle;
  if (mode === 'devious') {
    const { deviousVariant } = await import('./coach/devious.ts');
    loaded.set(mode, await deviousVariant(scene));
  } else if (mode === 'challenge' || mode === 'list') {
    loaded.set(mode, (await loadFriends()).variants[mode]);
  }
}

export function variantOf({ state }: HangmanScene): Variant {
  return loaded.get(state.puzzle.mode) ?? levelVariant;
}
