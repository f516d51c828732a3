import type { Game } from '../../core/game.ts';
import { valueOf } from '../../core/settings.ts';
import { report } from './report.ts';
import { dealWord } from './rules/deal.ts';
import { GIVE_UP, rules, type State, TAKE_CLUE } from './rules/rules.ts';
import { scoring, type Tally } from './rules/scoring.ts';
import { LEVEL, WORD_THEME } from './settings.ts';
import { InkHangman } from './view.ts';

export const game: Game<State, Tally> = {
  id: 'hangman',
  rules,
  scoring,
  report,
  createView: () => new InkHangman(),

  // The levels share a slot, so that changing level cannot dodge a loss.
  locate: () => ({ slot: 'hangman' }),

  async deal({ settings, summary, packs, random, previous }) {
    const level = valueOf(LEVEL, settings);
    const theme = valueOf(WORD_THEME, settings);
    const order = { level, theme, seen: summary.tally.seen, last: previous?.state.text };
    return { mode: level, puzzle: await dealWord(order, packs, random) };
  },

  isOutdated: ({ state: { puzzle }, settings }) =>
    puzzle.level !== valueOf(LEVEL, settings) || puzzle.theme !== valueOf(WORD_THEME, settings),

  moveFor({ kind, value }) {
    if (kind === 'give-up') return GIVE_UP;
    if (kind === 'clue') return TAKE_CLUE;
    return kind === 'letter' ? value : undefined;
  },
};
