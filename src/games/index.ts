import type { GameEntry } from '../core/game.ts';
import daily from './daily/entry.ts';
import hangman from './hangman/entry.ts';
import wheel from './wheel/entry.ts';

export const games: readonly GameEntry[] = [hangman, daily, wheel];
