/** What a level of the table should be like. */
export interface Shape {
  readonly letters: number;
  readonly rows: number;
  /** The lowest familiarity, from 0 to 99, that a hidden word may have. */
  readonly floor: number;
}

export interface Stage {
  readonly from: number;
  readonly floor: number;
  /** Letters and rows, taken in turn. The dips are the easier levels. */
  readonly turns: string;
}

export function shapeOf(level: number, stages: readonly Stage[]): Shape {
  const stage = stages.findLast(({ from }) => from <= level);
  if (!stage) throw new RangeError(`There is no level ${level}.`);
  const turns = stage.turns.split(' ');
  const [letters, rows] = turns[(level - stage.from) % turns.length]?.split(':') ?? [];
  return { letters: Number(letters), rows: Number(rows), floor: stage.floor };
}

/** So many levels hide none of the words in a language's `grim.txt`. */
export const GENTLE_LEVELS = 100;
