import { messages } from './messages.ts';
import { SIGNS } from './rules/rules.ts';

export const exampleMessages = {
  heading: 'How to solve',
  // Not one of the game's phrases, so it spoils none.
  puzzle: { text: 'time for tea', category: '', meaning: '', par: 'etar' },
  steps: [
    { caption: 'Every letter that you try costs one guess.', action: 'Try E', moves: ['e'] },
    { caption: 'That is one guess. Try another letter.', action: 'Try T', moves: ['t'] },
    { caption: 'A few letters are all you need.', action: 'Try M', moves: ['m'] },
    {
      caption: 'Can you see it? Then stop guessing, and press Solve.',
      action: messages.solve,
      moves: [SIGNS.solve],
    },
    {
      caption: 'Now typing is free.',
      action: 'Type the phrase',
      moves: [...'timefortea'].map((letter) => SIGNS.type + letter),
    },
    {
      caption: 'A wrong solve costs only one guess.',
      action: messages.check,
      moves: [SIGNS.check],
    },
    {
      caption: 'Solved in 3 guesses, one under par: a birdie!',
      action: 'Play today’s phrase',
      moves: [],
    },
  ],
};
