import type { CurrentRound, Context } from '../context.ts';
import { gameContext, gameOf } from '../games.ts';
import type { Services } from '../services.ts';
import { playOf } from './link.ts';
import { messages } from './messages.ts';
import { receive } from './receive.ts';
import { sideOf, verdictOn } from './sides.ts';

/** What the result of a round that was played from a link says of the two scores, and its way on. */
export async function loadTally(
  current: CurrentRound,
  app: Context,
  services: Services,
): Promise<{ line: string; label: string }> {
  const [game, { route, summary, state }] = [gameOf(current), current];
  const context = gameContext(game, summary, { ...app, route }, services);
  const received = await receive(game, context, services);
  if (!('link' in received)) return { line: '', label: messages.compare };
  const { contest, from } = received;
  const own = sideOf({ play: playOf(current, contest), state }, game.rules, contest);
  const other = sideOf(from, game.rules, contest);
  return {
    line: messages.tally[verdictOn(own, other)](own.score, other.score),
    label: messages.compare,
  };
}
