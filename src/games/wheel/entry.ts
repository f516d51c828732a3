import type { GameEntry } from '../../core/game.ts';

const entry: GameEntry = {
  id: 'wheel',
  title: 'Word Wheel',
  accent: 'plum',
  load: async () => (await import('./index.ts')).game,
  loadGuide: async () => (await import('./index.ts')).guide,
};

export default entry;
