import type { Game, Page, Place, Surroundings } from '../../core/game.ts';
import { seededRandom } from '../../core/random.ts';
import type { Move } from '../../core/round.ts';
import { loadAccepted } from '../../words/accepted.ts';
import { avoidFor, safeOrder } from './levels/rack-order.ts';
import type { WheelScene } from './board.ts';
import { report } from './report.ts';
import { LESSON, levelNumbered, loadShunned } from './rules/levels.ts';
import { judge, rules, SIGNS, type State } from './rules/rules.ts';
import { bestAt, freeHints, nextLevel, scoring, type Tally } from './rules/scoring.ts';
import { InkWordWheel } from './view.ts';

/** New levels pass through this slot. Each replayed level has its own, such as `wheel/12`. */
const ONWARD = 'wheel';

function locate({ route, summary }: Surroundings<Tally>): Place | Promise<Page<Tally>> {
  const next = nextLevel(summary.tally);
  const wanted = route[1] ?? String(next);
  const level = /^\d+$/.test(wanted) ? Number(wanted) : Infinity;
  if (level <= next) return { slot: level === next ? ONWARD : `${ONWARD}/${level}` };
  const notice = wanted === 'levels' ? undefined : 'You have not reached that level yet.';
  return import('./level-list.ts').then(({ InkLevelList }) => new InkLevelList(notice));
}

/** Only a possible bonus word needs the accepted list, and it waits for it. */
function wordMove(word: string, { state, packs }: WheelScene): Move | Promise<Move> {
  if (judge(state, word) !== 'other') return SIGNS.word + word;
  return loadAccepted(packs).then(
    (accepted) => (accepted.has(word) ? SIGNS.bonus : SIGNS.unknown) + word,
    () => SIGNS.unchecked + word,
  );
}

async function shuffleMove({ state, round, packs }: WheelScene): Promise<Move> {
  const avoid = avoidFor(state.puzzle, await loadShunned(packs));
  const random = seededRandom(`${round.id} ${round.moves.length}`);
  return SIGNS.shuffle + safeOrder(state.order, avoid, random);
}

export const game: Game<State, Tally> = {
  id: 'wheel',
  rules,
  scoring,
  report,
  locate,
  createView: () => new InkWordWheel(),

  async deal({ slot, summary: { tally }, packs }) {
    const level = slot === ONWARD ? nextLevel(tally) : Number(slot.slice(ONWARD.length + 1));
    const { rack, words } = await levelNumbered(level, packs);
    const mode = level === LESSON ? 'lesson' : slot === ONWARD ? 'level' : 'replay';
    return { mode, puzzle: { level, rack, words, wasShown: bestAt(tally, level).wasShown } };
  },

  // An import may have brought later levels.
  isOutdated: ({ round, state, summary }) =>
    round.slot === ONWARD && state.puzzle.level !== nextLevel(summary.tally),

  moveFor({ kind, value = '' }, scene) {
    switch (kind) {
      case 'word':
        return wordMove(value, scene);
      case 'shuffle':
        return shuffleMove(scene).catch(() => SIGNS.unchecked);
      case 'clue':
      case 'letter': {
        const isFree = freeHints(scene.summary.tally, scene.state) > 0;
        return (isFree ? SIGNS[kind].toUpperCase() : SIGNS[kind]) + value;
      }
      case 'restart':
        return SIGNS.restart;
      case 'give-up':
        return SIGNS.giveUp;
      default:
        return undefined;
    }
  },
};
