/** What a level of the table should be like. */
export interface Shape {
  readonly letters: number;
  readonly rows: number;
  /** The lowest familiarity, from 0 to 99, that a hidden word may have. */
  readonly floor: number;
}

interface Stage {
  readonly from: number;
  readonly floor: number;
  /** Letters and rows, taken in turn. The dips are the easier levels. */
  readonly turns: string;
}

const STAGES: readonly Stage[] = [
  { from: 1, floor: 80, turns: '4:3 4:3 4:3 4:3' },
  { from: 5, floor: 72, turns: '5:4 5:4 4:3 5:4 5:4 5:5 5:4 4:4 5:5 5:5' },
  { from: 25, floor: 66, turns: '6:5 5:5 6:5 6:6 5:4' },
  { from: 50, floor: 60, turns: '6:6 6:6 5:5 6:7 6:6 5:6 6:7 6:6 6:7 4:4' },
  { from: 100, floor: 48, turns: '7:7 6:7 6:6 7:8 5:5 6:8 7:7 6:7 7:8 5:6' },
  { from: 250, floor: 30, turns: '8:9 6:7 7:8 7:9 5:6 6:8 7:9 6:7 7:8 5:5' },
  { from: 500, floor: 15, turns: '8:10 6:8 7:9 7:10 5:6 8:9 6:8 7:9 7:8 6:6' },
  { from: 1000, floor: 0, turns: '8:10 7:9 6:9 7:10 5:6 8:10 6:8 7:10 7:8 6:7' },
];

export function shapeOf(level: number): Shape {
  const stage = STAGES.findLast(({ from }) => from <= level);
  if (!stage) throw new RangeError(`There is no level ${level}.`);
  const turns = stage.turns.split(' ');
  const [letters, rows] = turns[(level - stage.from) % turns.length]?.split(':') ?? [];
  return { letters: Number(letters), rows: Number(rows), floor: stage.floor };
}

/** The tutorial's rack. */
export const RESERVED_RACK = 'start';

/** So many levels hide none of the words below. */
export const GENTLE_LEVELS = 100;

/** Grim words, and ones that pass for common only as a name or a piece of another. Model-labelled. */
export const NOT_GENTLE: ReadonlySet<string> = new Set(
  `abuse alcohol anger angry arrest attack blood bomb bullet burn bury cancer coffin crash crime cruel curse
  danger dead deadly death debt demon devil die drown drug drunk dump evil fail fat fear funeral
  grave grief gun harm hate hurt ill jail jerk kill killer maggot mob murder pain poison prison rage raid rifle
  riot rob rot ruin scar shoot shot sick sin slap stab steal stupid terror threat tumor ugly victim
  war weapon wound
  bob bout char con coo dean doe earl god jack jay lad lord mama mason nick par pat pope sake sue tang via`.split(
    /\s+/,
  ),
);
