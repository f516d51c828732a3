import type { GameContext } from '../../core/game.ts';
import type { Guide } from '../../core/guide.ts';
import { milestonesIn } from '../../core/milestones.ts';
import { currentStreak } from '../../core/summary.ts';
import { viewData } from '../../ui/view.ts';
import { isLesson, ROWS, titleOf } from './board.ts';
import { chapterAt } from './chapter.ts';
import { messages as dailyMessages } from './daily-messages.ts';
import { messages } from './messages.ts';
import { InkPicture } from './picture.ts';
import { InkRows } from './rows.ts';
import { LESSON } from './rules/levels.ts';
import { MILESTONES } from './milestones.ts';
import { foundWords, SIGNS, type State } from './rules/rules.ts';
import { nextLevel, scoreOf, starsOf, type Tally, totalScore } from './rules/scoring.ts';

const text = messages.guide;

const isSkipped = (state: State): boolean => isLesson(state) && state.gaveUp;

function moveText(move: string, state: State): string {
  const value = move.slice(1).toUpperCase();
  const row = state.puzzle.words[Number(value)]?.toUpperCase() ?? '';
  const texts: Record<string, string> = {
    [SIGNS.word]: value,
    [SIGNS.bonus]: text.moves.bonus(value),
    [SIGNS.clue]: text.moves.clue(row),
    [SIGNS.letter]: text.moves.letter(row),
    [SIGNS.shuffle]: messages.shuffle,
    [SIGNS.restart]: messages.restart.yes,
    [SIGNS.giveUp]: isSkipped(state) ? text.moves.skipped : text.givenUp,
  };
  return texts[move.charAt(0).toLowerCase()] ?? move;
}

export const guide: Guide<GameContext<Tally>, State> = {
  // Its example is a whole wheel, which the menu need not wait for.
  help: async () => (await import('./help.ts')).help,

  daily: {
    title: dailyMessages.title,
    route: 'wheel/today',
    invitation: dailyMessages.invitation,
    progress: (state) =>
      dailyMessages.progress(foundWords(state).length, state.puzzle.words.length),
    result: ({ isWon, score }) => (isWon ? dailyMessages.won(score) : dailyMessages.lost),
  },

  loadContest: () => import('./contest.ts'),

  milestones: ({ summary }) => milestonesIn(MILESTONES, dailyMessages.milestones, summary),

  settings: () => [ROWS],

  card({ summary: { tally } }) {
    const level = nextLevel(tally);
    const { number, name, inked } = chapterAt(tally, level);
    return {
      art: viewData(InkPicture, { chapter: number, inked, fit: 'card' }),
      status: level === LESSON ? text.invitation : text.status(name, level),
    };
  },

  statistics({ summary }) {
    const levels = [...summary.tally.levels].filter(([level]) => level !== LESSON);
    const bars = [3, 2, 1, 0].map((stars) => ({
      label: stars > 0 ? messages.stars(stars) : text.givenUp,
      value: levels.filter(([, best]) => best.stars === stars).length,
    }));
    return {
      ...summary,
      streak: currentStreak(summary),
      figures: [{ label: messages.figures.total, value: totalScore(summary.tally) }],
      charts: [{ title: text.starsChart, bars }],
    };
  },

  recap: ({ round, state }) => ({
    title: titleOf(state),
    detail: isSkipped(state)
      ? text.notCounted
      : `${messages.stars(starsOf(state))} · ${messages.points(scoreOf(state))}`,
    isSkipped: isSkipped(state),
    body: [
      viewData(InkRows, { state, canChoose: false }),
      round.moves.map((move) => moveText(move, state)).join(' · '),
    ],
  }),
};
