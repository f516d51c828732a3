import { counted } from '../../core/format.ts';
import { translated } from '../../core/text.ts';

export const messages = translated('games/wheel/daily', {
  title: 'Daily Wheel',
  numbered: (day: number) => `Daily Wheel No. ${day}`,
  invitation: 'Find every hidden word',
  progress: (found: number, total: number) => `${found} of ${counted(total, 'word')}`,
  won: (stars: number) => `All found · ${counted(stars, 'star')}`,
  lost: 'Given up',
  giveUpCost: 'It shows the words, and there is no second try. Your levels are not touched.',
  noFreeHints: 'They add to this wheel’s points. Free hints are for your own levels.',
  shared: (title: string, found: number, total: number, stars: number) =>
    `Inkling ${title}\n${found} of ${counted(total, 'word')} ${'⭐'.repeat(stars)}`.trim(),
  help: 'The Daily Wheel is the same for everyone. It has no free hints, and leaves your levels alone.',

  milestones: {
    'first-level': { title: 'First shoot', task: 'Win a level of the wheel' },
    'three-stars': { title: 'Three stars', task: 'Win with no paid hint' },
    chapter: { title: 'A finished picture', task: 'Finish a chapter' },
    'five-chapters': { title: 'Well traveled', task: 'Finish five chapters' },
    'perfect-chapter': { title: 'Crowned', task: 'Earn all of a chapter’s stars' },
    'hundred-bonus-words': { title: 'Buried treasure', task: 'Find 100 bonus words in levels' },
    'long-bonus-word': { title: 'A long one', task: 'Find a bonus word of 6 letters or more' },
  },
});
