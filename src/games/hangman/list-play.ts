import type { Deal, DealRequest, GameContext, Place } from '../../core/game.ts';
import { randomId } from '../../core/random.ts';
import { valueOf } from '../../core/settings.ts';
import type { Page } from '../../core/view.ts';
import { messages } from '../../lists/messages.ts';
import { listAt, openListPage } from '../../lists/routes.ts';
import type { Details, HangmanBoard } from './board.ts';
import type { State } from './rules/rules.ts';
import { missedIn, nextInRun, RETRY_MISSED, runIn } from './rules/run.ts';
import { SHOW_LOST_WORD } from './settings.ts';

const MOST_MISSED_NAMED = 100;

export async function open(context: GameContext): Promise<Place | Page> {
  const list = context.route[1] === 'play' && (await listAt(context));
  return list
    ? { slot: `list/${list.id}/${list.edited}`, parent: ['lists'] }
    : openListPage(context);
}

export async function deal(
  { previous, choice, random }: DealRequest<State>,
  context: GameContext,
): Promise<Deal> {
  const list = await listAt(context);
  if (!list) throw new Error(messages.noSuchList);
  const lastRun = runIn(previous?.state.puzzle.run);
  const last = lastRun && { run: lastRun, outcome: previous?.round.end?.outcome };
  const run = nextInRun({
    list,
    last,
    retriesMissed: choice === RETRY_MISSED,
    seed: randomId(random),
  });
  return { mode: 'list', puzzle: { ...list.entries[run.place], mode: 'list', run } };
}

export async function loadDetails(
  { round, state, settings }: HangmanBoard,
  context: GameContext,
): Promise<Details> {
  const run = runIn(state.puzzle.run);
  const list = round.end && valueOf(SHOW_LOST_WORD, settings) && (await listAt(context));
  if (!run || !list || list.edited !== run.edited) return {};
  const places = missedIn(run, round.end?.outcome).slice(0, MOST_MISSED_NAMED);
  return { missedWords: places.flatMap((place) => list.entries[place]?.text ?? []) };
}
