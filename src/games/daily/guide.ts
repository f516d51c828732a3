import { standardFigures } from '../../core/figures.ts';
import type { Chart, Guide } from '../../core/game.ts';
import { secondsPlayed } from '../../core/round.ts';
import { finalRankOf, finalRankText } from '../../core/rank.ts';
import { formatDuration, formatNumber } from '../../core/wording.ts';
import { bullets, paragraph } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { guessMarks } from '../../ui/guess-marks.ts';
import { InkWord, staticWord } from '../../ui/word.ts';
import { cellsOf, marksOf, titleOf } from './board.ts';
import { streakIn } from './days.ts';
import { guessCount } from './report.ts';
import { type Day, unpackDay } from './rules/day.ts';
import type { State } from './rules/rules.ts';
import { FIRST_DAY, numberOf } from './rules/schedule.ts';
import { bestDayStreak, type Tally } from './rules/scoring.ts';
import { SHOW_CLOCK } from './settings.ts';

function parChart(days: readonly Day[]): Chart {
  const solved = days.filter(({ result }) => result !== 'lost');
  const labels = ['3+ under', '2 under', '1 under', 'Par', '1 over', '2 over', '3+ over'];
  const bars = labels.map((label, index) => ({
    label,
    value: solved.filter((day) => Math.min(3, Math.max(-3, day.guesses - day.par)) === index - 3)
      .length,
  }));
  const unsolved = { label: 'Not solved', value: days.length - solved.length };
  return { title: 'Guesses against par', bars: [...bars, unsolved] };
}

export const guide: Guide<State, Tally> = {
  settings: () => Promise.resolve([SHOW_CLOCK]),

  async card(around, current) {
    const { today } = around;
    const art = staticWord('say so', 'syo');
    if (today < FIRST_DAY) return { art, status: 'Practice phrases' };
    const streak = await streakIn(around);
    const end = current?.round.end;
    const plain = !end ? 'One a day' : end.outcome === 'won' ? 'Solved' : 'Not solved';
    const standing = streak > 0 ? `${formatNumber(streak)}-day streak` : plain;
    return { art, status: `No. ${numberOf(today)} · ${standing}`, call: end && 'Result' };
  },

  help: () => [
    paragraph(
      'Everyone gets the same phrase each day. Uncover a few letters, then ',
      html('strong', {}, 'solve it while at least one is still hidden'),
      '. Uncovering the last letter loses.',
    ),
    html(
      'figure',
      { class: 'example' },
      // Not one of the game's phrases, so it spoils none.
      staticWord('have a nice nap', 'aen'),
      html('figcaption', { class: 'soft' }, 'Know it? Press Solve, type it in, and Check.'),
    ),
    bullets(
      'Each new letter is one guess, hit or miss. So is a wrong solve. There is no limit.',
      'Fewest guesses is best, and time breaks ties. Par is what our solver needed.',
      'When solving, type the whole phrase or only the blanks. Tap a blank to go there.',
      'Your streak grows with each day that you start on its date and solve by the end of the next.',
      'The calendar button leads to past days and to practice.',
    ),
  ],

  async statistics(around) {
    const { tally } = around.summary;
    const days = [...tally.days.values()].map(unpackDay);
    const won = days.filter(({ result }) => result !== 'lost').length;
    return {
      figures: standardFigures(days.length, won, await streakIn(around), bestDayStreak(tally)),
      charts: [parChart(days)],
    };
  },

  recap: ({ round, state }) => ({
    title: state.puzzle.text,
    detail: `${titleOf(state)} · ${guessCount(state)}`,
    body() {
      const word = new InkWord();
      word.className = 'tall';
      word.show(cellsOf(state));
      const rank = finalRankOf(round);
      const facts = `Par ${state.puzzle.par.length} · ${formatDuration(secondsPlayed(round))}`;
      return [
        word,
        paragraph(state.puzzle.meaning),
        guessMarks(marksOf(state)),
        paragraph(facts),
        ...(rank ? [paragraph(finalRankText(rank))] : []),
      ];
    },
  }),
};
