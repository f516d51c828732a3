import type { GameEntry } from '../../core/game.ts';

const entry: GameEntry = {
  id: 'daily',
  title: 'Daily Phrase',
  accent: 'amber',
  load: async () => (await import('./index.ts')).game,
  loadGuide: async () => (await import('./index.ts')).guide,
};

export default entry;
