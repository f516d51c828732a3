import { counted, formatNumber } from '../../core/format.ts';

const misses = (count: number): string => counted(count, 'miss', 'misses');
const FINISH_FIRST = 'A round under way is finished first.';

export const messages = {
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', devious: 'Devious' },
  otherModes: { challenge: 'Challenge', list: 'List' },
  pictures: { gallows: 'Gallows', snowman: 'Snowman' },
  drawing: {
    gallows: (stage: number, last: number) => `The gallows at stage ${stage} of ${last}`,
    snowman: (stage: number, last: number) => `The snowman at stage ${stage} of ${last}`,
  },

  settings: {
    level: 'Level',
    levelHints: {
      easy: `3 letters, with a clue from the start. ${FINISH_FIRST}`,
      medium: `4 to 6 letters, with the category. ${FINISH_FIRST}`,
      hard: `6 to 8 tricky letters, and no help. ${FINISH_FIRST}`,
      devious: `7 or 8 letters. It picks no word, and dodges your guesses for as long as it can. ${FINISH_FIRST}`,
    },
    theme: 'Words about',
    anyTheme: 'Anything',
    deviousTheme: 'Devious plays with every word, whatever the theme.',
    thinTheme: (level: string) => `This theme has too few ${level} words, so any word may come up.`,
    picture: 'Picture',
    showLostWord: 'Show the word after a loss',
  },

  figures: {
    score: 'Score',
    won: 'Won',
    lost: 'Lost',
    level: 'Level',
    mode: 'Mode',
    letters: 'Letters',
    misses: 'Misses',
  },
  misses,
  missesLeft: (count: number) => `${misses(count)} left`,
  buyClue: 'Clue · costs a miss',
  deviousMotto: 'Devious has no word yet. It dodges your guesses for as long as it can.',
  giveUpCost: (points: number) => `It counts as a loss and takes ${formatNumber(points)} points.`,
  giveUpFree: 'It counts as a loss, but your score is not touched.',
  typeOneLetter: 'Type one letter from A to Z.',

  noClue: 'No clue just now.',
  clue: (clue: string) => `Clue: ${clue}.`,
  clueOnOffer: 'A clue is on offer.',
  won: (answer: string) => `You won! The answer is ${answer}.`,
  lost: 'You lost.',
  gaveUp: 'You gave up.',
  answer: (answer: string) => `It was ${answer}.`,

  verdicts: {
    flawless: 'Flawless!',
    close: 'Just in time!',
    won: 'Got it!',
    lost: 'Out of misses',
  },
  winsInARow: (count: number) => `${formatNumber(count)} wins in a row`,
  shared: (mode: string, letters: number, missCount: number | undefined) =>
    `Inkling Hangman · ${mode}\n${counted(letters, 'letter')} · ${missCount === undefined ? 'Lost' : `Won with ${misses(missCount)}`}`,
  replayedChallenge: 'Challenge, played again',
  noReview: 'The coach reviews only guesses made without a clue, so Easy has no review.',
  yourTurn: 'Your turn',
  myLists: 'My lists',
  nextWord: 'Next word',

  guide: {
    invitation: 'Guess the word',
    points: (points: number) => counted(points, 'point'),
    intro: 'Guess the word a letter at a time. The eighth miss loses the round.',
    example: {
      word: 'walrus',
      tried: 'eatrs',
      caption: 'A, R and S were hits. E and T were misses.',
    },
    rules: [
      'A win adds 1,000 points. A loss, or giving up with the flag, takes 1,000.',
      'Easy has 3 letters and shows a clue.',
      'Medium has 4 to 6 and shows the category. After four misses, one more buys the clue.',
      'Hard has 6 to 8, the trickier words only, and no help.',
      'Devious picks no word. After each guess it keeps whichever words are worst for you.',
      'On Medium and Hard, the coach shows how much of a round was skill and how much was luck.',
      'Settings has the level, themes such as Animals, and a snowman in place of the gallows.',
    ],
    missesChart: (level: string) => `Misses per round: ${level}`,
    skillChart: 'Skill over time',
    clueTaken: (guess: number) => `Clue taken after guess ${guess}`,
    review: 'See the review',
    givenUp: 'Given up',
  },
};
