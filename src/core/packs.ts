import type { Random } from './random.ts';

/** Word data, cut at build time into named packs of one or more parts of text. */
export interface Packs {
  count(pack: string): number;
  load(pack: string, part?: number): Promise<string>;
  /** A random part or, if that cannot be had, one that has been loaded before. */
  loadAny(pack: string, random: Random): Promise<string>;
}

export interface Materials {
  /** The text of a file in `src/data`. */
  readonly read: (file: string) => string;
  readonly answers: readonly string[];
  /** Words that must never appear, even by chance. */
  readonly offensive: readonly string[];
}

/** What a game's `packs.ts` gives the build. */
export interface PackSource {
  /** Makes the game's own packs. */
  build(materials: Materials): Record<string, string[]>;
}

/** Keeps the parsed form of the last text, since a pack is asked for many times. */
export function parsedOnce<Value>(parse: (text: string) => Value): (text: string) => Value {
  let last: { text: string; value: Value } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, value: parse(text) };
    return last.value;
  };
}

export function partsOf<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, part) => items.slice(part * size, (part + 1) * size));
}
