import type { Progress } from '../core/advance.ts';
import type { DateKey } from '../core/calendar.ts';
import type { Place } from '../core/game.ts';
import type { Input } from '../core/intent.ts';
import type { RankingStatus } from '../core/ranking.ts';
import type { Settings } from '../core/settings.ts';
import type { SyncStatus } from '../core/sync.ts';
import type { Board, Page, Route } from '../core/view.ts';
import type { Health } from '../storage/store.ts';
import type { BackupStatus } from './actors/backup.ts';
import type { DeviceStatus } from './actors/device.ts';
import type { UpdateStatus } from './actors/updates.ts';

/** The round last opened. It is kept while the player steps aside to the settings or help. */
export interface CurrentRound extends Progress {
  readonly route: Route;
  readonly place: Place;
  /** The `uptime` at which its board was opened. */
  readonly openedAt: number;
  readonly details?: unknown;
}

/** How the machine's actors and the Store stand. Status lines and notices show it. */
export interface Status {
  readonly backup?: BackupStatus;
  readonly device?: DeviceStatus;
  readonly updates?: UpdateStatus;
  readonly ranking?: RankingStatus;
  readonly sync?: SyncStatus | undefined;
  /** It is missing until saving has failed once. */
  readonly storage?: Health;
}

/** What the machine holds. All of it is plain data. */
export interface Context {
  readonly route: Route;
  readonly today: DateKey;
  readonly settings: Settings;
  readonly storage?: Health;
  readonly page?: Page | undefined;
  readonly current?: CurrentRound | undefined;
  /** Input that is not yet a move. It queues up only while the first waits for a word list. */
  readonly inputs: readonly Input[];
}

export function boardOf(
  current: CurrentRound,
  { today, settings }: Context,
  ranking?: RankingStatus,
): Board {
  return { details: undefined, ...current, today, settings, ranking };
}
