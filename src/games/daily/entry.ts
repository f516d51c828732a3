import type { GameEntry } from '../../core/game.ts';

const entry: GameEntry = {
  id: 'daily',
  title: 'Daily Phrase',
  accent: 'amber',
  load: async () => (await import('./game.ts')).game,
  loadGuide: async () => (await import('./guide.ts')).guide,
};

export default entry;
