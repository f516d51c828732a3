import type { Surroundings } from '../core/game.ts';
import type { Settings } from '../core/settings.ts';
import type { Progress } from '../core/summary.ts';
import { sceneOf, type Session, surroundingsOf, type Visit, type World } from './session.ts';

export interface Reread {
  readonly settings: Settings;
  readonly progress?: Progress | undefined;
  readonly surroundings?: Surroundings | undefined;
}

async function progressOf(session: Session, world: World): Promise<Progress | undefined> {
  const { game, place, progress } = session;
  const { ledger } = world.services;
  // A board that the player has touched stays. An untouched one follows its slot.
  const roundId = progress.round.moves.length > 0 ? progress.round.id : undefined;
  const stored = await ledger.roundAt(game, { slot: place.slot, roundId });
  const found = stored && { ...stored, summary: await ledger.summary(game) };
  if (found) await game.prepare?.(sceneOf({ ...session, progress: found }, world));
  return found;
}

/** Reads again what is on screen, after another tab or an import may have changed it. */
export async function reread(
  world: World & { session?: Session | undefined; visit?: Visit | undefined },
): Promise<Reread | undefined> {
  const { services, session, visit } = world;
  const found = {
    settings: await services.ledger.settings(),
    progress: session && (await progressOf(session, world)),
    surroundings: visit && (await surroundingsOf(visit.game, world)),
  };
  // Storage that cannot be read looks empty, which must not wipe the screen.
  return services.ledger.queue.canRead ? found : undefined;
}
