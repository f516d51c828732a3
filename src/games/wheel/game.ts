import type { Game, GameContext, Place } from '../../core/game.ts';
import type { Packs } from '../../core/packs.ts';
import { seededRandom } from '../../core/random.ts';
import type { Move } from '../../core/round.ts';
import type { Page } from '../../core/view.ts';
import { loadAccepted } from '../../words/accepted.ts';
import { lookUp } from '../../words/answers.ts';
import type { Clues, WheelBoard } from './board.ts';
import { avoidFor, safeOrder } from './levels/rack-order.ts';
import { messages } from './messages.ts';
import { report } from './report.ts';
import { LESSON, levelNumbered, loadShunned } from './rules/levels.ts';
import { judge, rules, SIGNS, type State } from './rules/rules.ts';
import { bestAt, freeHints, nextLevel, scoring, type Tally } from './rules/scoring.ts';

/** New levels pass through this slot. Each replayed level has its own, such as `wheel/12`. */
const ONWARD = 'wheel';

/** Later input waits behind a move that needs a download, so on a stalled link that move gives up. */
const PATIENCE_MS = 8000;

function open({ route, summary: { tally } }: GameContext<Tally>): Place | Promise<Page> {
  const next = nextLevel(tally);
  const wanted = route[1] ?? String(next);
  const level = /^\d+$/.test(wanted) ? Number(wanted) : Infinity;
  if (level === next) return { slot: ONWARD };
  if (level < next) return { slot: `${ONWARD}/${level}`, parent: ['wheel', 'levels'] };
  const notice = wanted === 'levels' ? undefined : messages.list.notReached;
  return import('./level-list.ts').then(({ levelListPage }) => levelListPage(tally, notice));
}

function orUnchecked(move: Promise<Move>, word = ''): Promise<Move> {
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([move, timeout]).catch(() => SIGNS.unchecked + word);
}

/** Only a possible bonus word needs the accepted list, and it waits for it. */
function wordMove(word: string, state: State, packs: Packs): Move | Promise<Move> {
  if (judge(state, word) !== 'other') return SIGNS.word + word;
  return orUnchecked(
    loadAccepted(packs).then(
      (accepted) => (accepted.has(word) ? SIGNS.bonus : SIGNS.unknown) + word,
    ),
    word,
  );
}

async function shuffleMove({ state, round }: WheelBoard, packs: Packs): Promise<Move> {
  const avoid = avoidFor(state.puzzle, await loadShunned(packs));
  const random = seededRandom(`${round.id} ${round.moves.length}`);
  return SIGNS.shuffle + safeOrder(state.order, avoid, random);
}

export const game: Game<State, Tally, Clues> = {
  id: 'wheel',
  view: 'ink-word-wheel',
  loadView: () => import('./view.ts'),
  rules,
  scoring,
  report,
  open,

  async deal({ slot }, { summary: { tally }, packs }) {
    const level = slot === ONWARD ? nextLevel(tally) : Number(slot.slice(ONWARD.length + 1));
    const { rack, words } = await levelNumbered(level, packs);
    const mode = level === LESSON ? 'lesson' : slot === ONWARD ? 'level' : 'replay';
    return { mode, puzzle: { level, rack, words, wasShown: bestAt(tally, level).wasShown } };
  },

  // An import may have brought later levels.
  isOutdated: ({ round, state }, { summary }) =>
    round.slot === ONWARD && state.puzzle.level !== nextLevel(summary.tally),

  async loadDetails({ state }, { packs }) {
    // The board comes first, and these are wanted soon after.
    await new Promise((resolve) => setTimeout(resolve));
    for (const pack of ['accepted', 'shunned']) packs.load(pack).catch(() => undefined);
    const answers = await Promise.all(
      state.puzzle.words.map((word) => lookUp(packs, word).catch(() => undefined)),
    );
    return Object.fromEntries(
      answers.flatMap((answer) => (answer ? [[answer.word, answer.clue]] : [])),
    );
  },

  moveFor({ kind, value = '' }, board, { packs }) {
    const { state, summary } = board;
    if (kind === 'word') return wordMove(value, state, packs);
    if (kind === 'shuffle') return orUnchecked(shuffleMove(board, packs));
    if (kind === 'restart') return SIGNS.restart;
    if (kind === 'give-up') return SIGNS.giveUp;
    if (kind !== 'clue' && kind !== 'letter') return undefined;
    const sign = freeHints(summary.tally, state) > 0 ? SIGNS[kind].toUpperCase() : SIGNS[kind];
    if (kind === 'letter') return sign + value;
    // A clue is paid for only once it is in hand.
    const clue = lookUp(packs, state.puzzle.words[Number(value)] ?? '');
    return orUnchecked(clue.then((answer) => (answer ? sign + value : SIGNS.unchecked)));
  },
};
