import type { Random } from './random.ts';

/** Word data, cut at build time into named packs of one or more parts of text. */
export interface Packs {
  count(pack: string): number;
  load(pack: string, part?: number): Promise<string>;
  /** Any one part: one that is already on its way if possible, else a random one. */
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
  build?(materials: Materials): Record<string, string[]>;
  /** A pack of which any one part is enough to deal; the page asks for one at once. */
  readonly opensWith?: string;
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

/** For each first part of a route: the files it needs, and a pack to fetch any one part of. */
export type Preloads = Record<
  string,
  { files: string[]; pack?: { folder: string; parts: number } }
>;
