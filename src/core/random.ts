/** Gives a number in [0, 1), as `Math.random` does. */
export type Random = () => number;

/** FNV-1a. Shards and seeds are derived from it, so its results must never change. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}

/** A counter passed through an integer mixer: the same sequence on every device. */
export function seededRandom(seed: number | string): Random {
  let counter = hashText(String(seed));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    const stirred = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const mixed = Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** Picks among the items seen least often, so that none returns until all have had their turn. */
export function pickLeastSeen<Item>(
  items: readonly Item[],
  timesSeen: (item: Item) => number,
  random: Random,
): Item {
  const fewest = Math.min(...items.map(timesSeen));
  return pick(
    items.filter((item) => timesSeen(item) === fewest),
    random,
  );
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

export function randomId(random: Random): string {
  return Array.from({ length: 16 }, () => Math.floor(random() * 36).toString(36)).join('');
}
