import { roundFigures } from '../../core/figures.ts';
import type { Chart, Guide } from '../../core/game.ts';
import { type Setting, valueOf } from '../../core/settings.ts';
import { counted, formatNumber } from '../../core/wording.ts';
import { bullets, paragraph } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { guessMarks, letterMark } from '../../ui/guess-marks.ts';
import { InkWord, staticWord } from '../../ui/word.ts';
import { loadIndex } from '../../words/answers.ts';
import { cellsOf, isWordKnown, missesLeftText } from './board.ts';
import { skillChart } from './coach/skill.ts';
import { InkDrawing } from './drawing.ts';
import { marksOf } from './result.ts';
import { type Level, LEVEL_IDS, MODES, themePool } from './rules/levels.ts';
import { MOST_MISSES, type State } from './rules/rules.ts';
import { scoreOf, type Tally } from './rules/scoring.ts';
import { LEVEL, PICTURE, SHOW_LOST_WORD, WORD_THEME } from './settings.ts';

/** On a stalled link, the settings open without the index. */
const INDEX_WAIT_MS = 1500;

function missesChart(level: Level, { results }: Tally): Chart {
  const wins = Array.from({ length: MOST_MISSES }, (_, misses) => ({
    label: String(misses),
    value: results.get(`${level} ${misses}`) ?? 0,
  }));
  const losses = { label: 'Lost', value: results.get(`${level} lost`) ?? 0 };
  return { title: `Misses per round: ${MODES[level].label}`, bars: [...wins, losses] };
}

function whyNoTheme(level: Level): string {
  if (level === 'devious') return 'Devious plays with every word, whatever the theme.';
  return `This theme has too few ${MODES[level].label} words, so any word may come up.`;
}

export const guide: Guide<State, Tally> = {
  async settings({ packs, settings }): Promise<Setting[]> {
    const level = valueOf(LEVEL, settings);
    // With no index to ask, every theme is offered; the deal copes with a thin one.
    const index = await Promise.race([
      loadIndex(packs).catch(() => undefined),
      new Promise<undefined>((resolve) => setTimeout(resolve, INDEX_WAIT_MS)),
    ]);
    const isThin = (theme: string): boolean =>
      theme !== '' && index !== undefined && themePool(index, level, theme).length === 0;
    const theme = {
      ...WORD_THEME,
      options: WORD_THEME.options.map((option) => ({ ...option, disabled: isThin(option.value) })),
      hint: isThin(valueOf(WORD_THEME, settings)) ? whyNoTheme(level) : '',
    };
    return [LEVEL, theme, PICTURE, SHOW_LOST_WORD];
  },

  card({ settings, summary }, current) {
    const art = new InkDrawing();
    const picture = valueOf(PICTURE, settings);
    if (current && !current.round.end && current.round.moves.length > 0) {
      const { state } = current;
      art.show(picture, state.misses);
      return { art, status: `${MODES[state.puzzle.mode].label} · ${missesLeftText(state)}` };
    }
    art.show(picture, picture === 'gallows' ? 4 : 0);
    const standing =
      summary.played > 0 ? `${formatNumber(scoreOf(summary))} points` : 'Guess the word';
    return { art, status: `${MODES[valueOf(LEVEL, settings)].label} · ${standing}` };
  },

  help: () => [
    paragraph('Guess the word a letter at a time. The eighth miss loses the round.'),
    html(
      'figure',
      { class: 'example' },
      staticWord('walrus', 'ars'),
      guessMarks([...'eatrs'].map((letter) => letterMark(letter, 'walrus'.includes(letter)))),
      html('figcaption', { class: 'soft' }, 'A, R and S were hits. E and T were misses.'),
    ),
    bullets(
      'A win adds 1,000 points. A loss, or giving up with the flag, takes 1,000.',
      'Easy has 3 letters and shows a clue.',
      'Medium has 4 to 6 and shows the category. After four misses, one more buys the clue.',
      'Hard has 6 to 8, the trickier words only, and no help.',
      'Devious picks no word. After each guess it keeps whichever words are worst for you.',
      'After a round, the coach shows how much was skill and how much was luck.',
      'Settings has the level, themes such as Animals, and a snowman in place of the gallows.',
    ),
  ],

  statistics: ({ summary }, journal) => ({
    figures: roundFigures(summary),
    charts: [...LEVEL_IDS.map((level) => missesChart(level, summary.tally)), skillChart(journal)],
  }),

  recap(scene) {
    const { state } = scene;
    const cells = cellsOf(scene);
    const body = (): Node[] => {
      const word = new InkWord();
      word.show(cells);
      const bought = state.misses > state.tried.length - state.hits.length;
      const notes = [
        isWordKnown(scene) ? state.puzzle.clue : '',
        bought ? `Clue taken after guess ${state.clueFrom ?? 0}` : '',
        state.gaveUp ? 'Given up' : '',
      ];
      return [word, marksOf(state), ...notes.filter(Boolean).map((note) => paragraph(note))];
    };
    return {
      title: cells.map(({ text }) => text.toUpperCase() || '_').join(''),
      detail: `${MODES[state.puzzle.mode].label} · ${counted(state.misses, 'miss', 'misses')}`,
      body,
    };
  },
};
