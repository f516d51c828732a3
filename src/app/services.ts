import type { Moment } from '../core/calendar.ts';
import type { GameEntry } from '../core/game.ts';
import type { Packs } from '../core/packs.ts';
import type { Random } from '../core/random.ts';
import type { Address } from '../platform/address.ts';
import type { Installer } from '../platform/install.ts';
import type { Ledger } from '../storage/store.ts';
import type { Updates } from '../platform/updates.ts';

/** What the machine needs of the world. Tests hand it stand-ins. */
export interface MachineServices {
  readonly games: readonly GameEntry[];
  readonly ledger: Ledger;
  readonly packs: Packs;
  readonly address: Address;
  readonly now: () => Moment;
  readonly random: Random;
}

export interface Services extends MachineServices {
  readonly updates: Updates;
  readonly installer: Installer;
}
