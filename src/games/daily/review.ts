import type { Chart } from '../../core/game.ts';
import { lettersOf } from '../../core/letters.ts';
import { counted } from '../../core/wording.ts';
import { barChart } from '../../ui/chart.ts';
import { paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { html } from '../../ui/dom.ts';
import { type State, WRONG_SOLVE } from './rules/rules.ts';

/** Shows how many tiles each guess uncovered, beside the path of the solver that set par. */
export function openReview(host: Element, { puzzle, guesses }: State): void {
  const letters = lettersOf(puzzle.text);
  const uncoveredBy = (path: string): number => [...letters].filter((l) => path.includes(l)).length;
  const most = Math.max(...[...letters].map(uncoveredBy));
  const chartOf = (title: string, path: string): Chart => ({
    title,
    most,
    bars: [...path].map((guess) => ({
      label: guess === WRONG_SOLVE ? 'Solve' : guess.toUpperCase(),
      value: uncoveredBy(guess),
    })),
  });
  const tally = (path: string): string =>
    `${uncoveredBy(path)} with ${counted(path.length, 'guess', 'guesses')}`;
  openDialog(
    host,
    'Tiles uncovered',
    paragraph(
      `Of ${letters.length} tiles, you uncovered ${tally(guesses)}, and the par solver ${tally(puzzle.par)}.`,
    ),
    html(
      'div',
      { class: 'paths' },
      guesses !== '' && barChart(chartOf('You', guesses)),
      barChart(chartOf('Par solver', puzzle.par)),
    ),
  );
}
