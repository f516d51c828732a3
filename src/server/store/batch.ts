import { setImmediate as nextTurn } from 'node:timers/promises';

interface Waiting<Item, Outcome> {
  readonly item: Item;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

/** Gathers what arrives during one write into the next, so that many share a flush to disk. */
export function batched<Item, Outcome>(
  most: number,
  write: (items: Item[]) => Promise<Outcome>,
): (item: Item) => Promise<Outcome> {
  const queue: Waiting<Item, Outcome>[] = [];
  let isWriting = false;

  async function drain(): Promise<void> {
    isWriting = true;
    while (queue.length > 0) {
      // SQLite never waits, so this is the only chance for other requests to join.
      await nextTurn();
      const batch = queue.splice(0, most);
      try {
        const outcome = await write(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve(outcome);
      } catch (error) {
        // Those behind fail too, or an outage would have them sit through one timeout after another.
        for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      }
    }
    isWriting = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!isWriting) void drain();
    });
}
