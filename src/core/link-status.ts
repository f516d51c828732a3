/** Why a device is no longer linked. Another device may have caused the last two. */
export type Ending = 'unlinked' | 'replaced' | 'erased';

export interface LinkStatus {
  readonly isLinked: boolean;
  readonly ended?: Ending | undefined;
  readonly syncedAt?: number | undefined;
  /** How many of the server's records failed their check. */
  readonly refused?: number | undefined;
}

/** Whether other devices may go by this one's id in the ranking and in leagues. */
export const sharesPlayer = ({ isLinked, ended }: LinkStatus): boolean =>
  isLinked || ended === 'unlinked' || ended === 'replaced';
