import { DAY_MS } from '../core/calendar.ts';

const ASKED_KEY = 'inkling-asked-to-persist';
const ASK_AGAIN_MS = 30 * DAY_MS;

export type Persistence = 'granted' | 'not granted' | 'unavailable';

/** Some browsers have no storage manager at all, whatever the types say. */
function manager(): Partial<StorageManager> | undefined {
  return 'storage' in navigator ? navigator.storage : undefined;
}

async function answer(asking: Promise<boolean> | undefined): Promise<Persistence> {
  const isGranted = await asking?.catch(() => false);
  return isGranted === undefined ? 'unavailable' : isGranted ? 'granted' : 'not granted';
}

/** Whether the browser has promised not to clear our storage when it runs short of room. */
export const persistence = (): Promise<Persistence> => answer(manager()?.persisted?.());

/** Firefox shows a prompt, so call this only from something that the player did. */
export const askToPersist = (): Promise<Persistence> => answer(manager()?.persist?.());

/** Asks, unless that was done in the last month. Returns whether it asked. */
export function askToPersistSparingly(now: number): boolean {
  try {
    if (Math.abs(now - Number(localStorage.getItem(ASKED_KEY))) < ASK_AGAIN_MS) return false;
    localStorage.setItem(ASKED_KEY, String(now));
  } catch {
    return false;
  }
  void askToPersist();
  return true;
}
