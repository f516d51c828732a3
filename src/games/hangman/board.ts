import type { Scene } from '../../core/game.ts';
import { type Cell, uncover } from '../../core/letters.ts';
import { valueOf } from '../../core/settings.ts';
import { counted } from '../../core/wording.ts';
import { CATEGORIES, isCategory } from '../../words/categories.ts';
import { missesLeft, type Puzzle, type State } from './rules/rules.ts';
import type { Tally } from './rules/scoring.ts';
import { SHOW_LOST_WORD } from './settings.ts';

export type HangmanScene = Scene<State, Tally>;

/** Whether the player may know the word. Everything that could give it away asks here. */
export function isWordKnown({ round, settings }: HangmanScene): boolean {
  const outcome = round.end?.outcome;
  return outcome === 'won' || (outcome === 'lost' && valueOf(SHOW_LOST_WORD, settings));
}

export function cellsOf(scene: HangmanScene): Cell[] {
  return uncover(scene.state.text, scene.state.tried, isWordKnown(scene) ? 'missed' : 'hidden');
}

export function missesLeftText(state: State): string {
  return `${counted(missesLeft(state), 'miss', 'misses')} left`;
}

export function categoryLabel({ category }: Puzzle): string {
  return isCategory(category) ? CATEGORIES[category] : category;
}
