import { roundFigures } from '../../core/figures.ts';
import type { Guide } from '../../core/game.ts';
import { capitalized, counted, formatNumber } from '../../core/wording.ts';
import { bullets, paragraph } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { staticWord } from '../../ui/word.ts';
import { isLesson, titleOf } from './board.ts';
import { InkRows } from './rows.ts';
import { LESSON } from './rules/levels.ts';
import { SIGNS, type State } from './rules/rules.ts';
import {
  bestAt,
  HINT_COST,
  nextLevel,
  POINTS_PER_LETTER,
  scoreOf,
  starsOf,
  type Tally,
  totalScore,
} from './rules/scoring.ts';
import { InkWheel } from './wheel.ts';

/** A wheel to look at, with `word` part spelled. */
function stillWheel(letters: string, word: string): InkWheel {
  const wheel = new InkWheel();
  wheel.show(letters);
  for (const letter of word) wheel.type(letter);
  wheel.inert = true;
  return wheel;
}

const isSkipped = (state: State): boolean => isLesson(state) && state.gaveUp;

function moveText(move: string, state: State): string {
  const value = move.slice(1).toUpperCase();
  const row = state.puzzle.words[Number(value)]?.toUpperCase() ?? '';
  const texts: Record<string, string> = {
    [SIGNS.word]: value,
    [SIGNS.bonus]: `${value} (bonus)`,
    [SIGNS.clue]: `clue for ${row}`,
    [SIGNS.letter]: `letter hint for ${row}`,
    [SIGNS.shuffle]: 'shuffle',
    [SIGNS.restart]: 'restart',
    [SIGNS.giveUp]: isSkipped(state) ? 'skipped' : 'gave up',
  };
  return texts[move.charAt(0).toLowerCase()] ?? move;
}

export const guide: Guide<State, Tally> = {
  settings: () => Promise.resolve([]),

  card({ summary: { tally } }) {
    const level = nextLevel(tally);
    const status = level === LESSON ? 'Drag to spell words' : `Level ${formatNumber(level)}`;
    return { art: stillWheel('wodrs', 'wor'), status };
  },

  help() {
    const wheel = stillWheel('gdrnae', 'rag');
    wheel.style.cssText = 'width: 150px; margin-inline: auto';
    return [
      paragraph(
        'Drag through the letters to spell a word, and let go. Find every hidden word to win.',
      ),
      html(
        'figure',
        { class: 'example' },
        staticWord('dear', 'dear'),
        staticWord('rage', ''),
        wheel,
        html('figcaption', { class: 'soft' }, 'R, A, G… one more letter fills the second row.'),
      ),
      bullets(
        'The rows are in alphabetical order, down each column. That is a clue in itself.',
        'You can also tap the letters and then the tick, or type and press Enter.',
        `A hidden word scores ${POINTS_PER_LETTER.hidden} a letter. Any other real word is a bonus word, at ${POINTS_PER_LETTER.bonus} a letter.`,
        `A hint shows a row’s clue or next letter for ${HINT_COST} points. Every ten bonus words earn a free one.`,
        'No paid hints earns three stars. A level that you gave up before earns one.',
        'Tap a found word to see its clue.',
      ),
    ];
  },

  statistics({ summary }) {
    const { tally } = summary;
    const levels = [...tally.levels.keys()].filter((level) => level !== LESSON);
    const bars = [3, 2, 1, 0].map((stars) => ({
      label: stars > 0 ? counted(stars, 'star') : 'Given up',
      value: levels.filter((level) => bestAt(tally, level).stars === stars).length,
    }));
    return {
      figures: [
        ...roundFigures(summary),
        { label: 'Total', value: formatNumber(totalScore(tally)) },
      ],
      charts: [{ title: 'Levels by stars', bars }],
    };
  },

  recap: ({ round, state }) => ({
    title: titleOf(state),
    detail: isSkipped(state)
      ? 'Not counted'
      : `${counted(starsOf(state), 'star')} · ${counted(scoreOf(state), 'point')}`,
    isSkipped: isSkipped(state),
    body() {
      const rows = new InkRows();
      rows.show(state);
      rows.style.height = '10rem';
      return [
        rows,
        paragraph(capitalized(round.moves.map((move) => moveText(move, state)).join(' · '))),
      ];
    },
  }),
};
