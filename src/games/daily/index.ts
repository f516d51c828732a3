// One download serves the game and its guide, since the menu needs both.
export { game } from './game.ts';
export { guide } from './guide.ts';
