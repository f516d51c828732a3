import type { Game } from '../../core/game.ts';
import { countsOf } from '../../core/journal.ts';
import { valueOf } from '../../core/settings.ts';
import { report } from './report.ts';
import { dealWord } from './rules/deal.ts';
import { isLevel } from './rules/levels.ts';
import { GIVE_UP, rules, type State, TAKE_CLUE } from './rules/rules.ts';
import { scoring, type Tally, TOPICS } from './rules/scoring.ts';
import { LEVEL, WORD_THEME } from './settings.ts';
import { loadFriends, loadVariant, variantOf } from './variants.ts';
import { InkHangman } from './view.ts';

const LEVELS_SLOT = 'hangman';

export const game: Game<State, Tally> = {
  id: 'hangman',
  rules,
  scoring,
  report,
  createView: () => new InkHangman(),

  // The levels share a slot, so that changing level cannot dodge a loss.
  locate: (around) =>
    around.route[0] === LEVELS_SLOT
      ? { slot: LEVELS_SLOT }
      : loadFriends().then((f) => f.locate(around)),

  async deal(request) {
    const { slot, settings, journal, packs, random, previous } = request;
    if (slot !== LEVELS_SLOT) return (await loadFriends()).deal(request);
    const level = valueOf(LEVEL, settings);
    const theme = valueOf(WORD_THEME, settings);
    const seen = countsOf(await journal(), TOPICS.seen);
    const order = { level, theme, seen, last: previous?.state.text };
    return { mode: level, puzzle: await dealWord(order, packs, random) };
  },

  prepare: loadVariant,

  isOutdated: ({ state: { puzzle }, settings }) =>
    isLevel(puzzle.mode) &&
    (puzzle.mode !== valueOf(LEVEL, settings) || puzzle.theme !== valueOf(WORD_THEME, settings)),

  moveFor({ kind, value = '' }, scene) {
    if (kind === 'give-up') return GIVE_UP;
    if (kind === 'clue') return TAKE_CLUE;
    return kind === 'letter' ? (variantOf(scene).guess?.(value, scene) ?? value) : undefined;
  },
};
