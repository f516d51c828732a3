import type { Game, GameContext } from '../../core/game.ts';
import { lettersOf } from '../../core/letters.ts';
import { choicesOf } from '../../core/list.ts';
import { isLastStep } from '../../core/practice.ts';
import { pick } from '../../core/random.ts';
import { messages as listMessages } from '../../lists/messages.ts';
import { dealStep, listAt, loadSummary, placeOf } from '../../lists/practice/play.ts';
import { loadSomeAnswers } from '../../words/answers.ts';
import { loadScrambler } from '../../words/scramble.ts';
import type { Details } from './board.ts';
import { messages } from './messages.ts';
import {
  GIVE_UP,
  type Puzzle,
  refusalOf,
  rules,
  scoring,
  type State,
  type Tally,
  triesLeft,
} from './rules/rules.ts';

/** A route is `#/spelling/<exercise>/<list>`. With no list, the words are our own answers. */
const exerciseAt = ({ route }: GameContext): Puzzle['exercise'] =>
  route[1] === 'listen' ? 'listen' : 'unscramble';

export const game: Game<State, Tally, Details> = {
  id: 'spelling',
  view: 'ink-spelling',
  loadView: () => import('./view.ts'),
  headingOf: ({ state }) => listMessages.exercises[state.puzzle.exercise],
  rules,
  scoring,

  async open(context) {
    if (!context.route[2]) return { slot: `spelling/${exerciseAt(context)}` };
    const list = await listAt(context);
    if (list) return placeOf(list, exerciseAt(context), context);
    return (await import('../../lists/routes.ts')).openShelf(context, listMessages.noSuchList);
  },

  async deal(request, context) {
    const exercise = exerciseAt(context);
    const { random } = request;
    const scramble = await loadScrambler(context.packs);
    if (!context.route[2]) {
      const { word: text, clue } = pick(await loadSomeAnswers(context.packs, random), random);
      return { mode: exercise, puzzle: { text, clue, exercise, letters: scramble(text, random) } };
    }
    const { list, entry, step } = await dealStep(exercise, request, context);
    const { language, isLowerCase } = choicesOf(list);
    const letters = scramble(entry.text, random);
    return { mode: exercise, puzzle: { ...entry, exercise, letters, language, isLowerCase, step } };
  },

  async loadDetails({ round, state: { puzzle } }, context) {
    const { exercise, language, step } = puzzle;
    if (!round.end)
      return { hasVoice: exercise === 'listen' && (await context.canSpeak(language)) };
    const list = step && isLastStep(step) && (await listAt(context));
    return list ? { summary: await loadSummary(list, step.pass, context) } : {};
  },

  moveFor({ kind, value = '' }) {
    if (kind === 'give-up') return GIVE_UP;
    return kind === 'word' ? lettersOf(value) : undefined;
  },

  report(before, move, { round, state }) {
    const { text } = state.puzzle;
    if (state === before)
      return { cue: 'refused', text: messages.refusals[refusalOf(state, move) ?? 'empty'] };
    if (!round.end) return { cue: 'miss', text: messages.notThat(triesLeft(state)) };
    if (round.end.outcome === 'won') return { cue: 'win', text: messages.won(text) };
    return { cue: 'loss', text: messages.lost(text, [...lettersOf(text).toUpperCase()]) };
  },
};
