import type { GameEntry } from '../../core/game.ts';
import { game } from './game.ts';

const entry: GameEntry = {
  id: 'hangman',
  title: 'Hangman',
  accent: 'teal',
  extras: [
    {
      route: 'challenge',
      label: 'Challenge a friend',
      icon: 'M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M3 20c0-8 12-8 12 0M16 4.5a3.5 3.5 0 010 6M18 14.5c2 1 3 3 3 5.5',
    },
    {
      route: 'lists',
      label: 'My word lists',
      icon: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
    },
  ],
  // Unlike the others, it comes with the app, so that its first round needs only words.
  load: () => Promise.resolve(game),
  loadGuide: async () => (await import('./guide.ts')).guide,
};

export default entry;
