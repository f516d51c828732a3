/** The largest grid that leaves its squares big enough to tap on a 320×568 screen. */
export const GRID_COLUMNS = 10;
export const GRID_ROWS = 8;

/** Counted from 0 at the top left. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** Where a word's first letter stands, and which way the word runs. */
export interface Placement extends Position {
  readonly down: boolean;
}

/** A placement for each of a level's words, in the same order. */
export type Layout = readonly Placement[];

export interface Square extends Position {
  readonly letter: string;
}

export interface GridSquare extends Square {
  /** The word that runs through the square, or the two that cross there. */
  readonly words: readonly string[];
}

export interface GridSize {
  readonly rows: number;
  readonly columns: number;
}

/** Names a position, for use in a Set or Map. */
export function keyOf({ row, column }: Position): string {
  return `${row},${column}`;
}

/** The squares of one placed word, from its first letter to its last. */
export function squaresOf(word: string, { row, column, down }: Placement): Square[] {
  return [...word].map((letter, index) =>
    down ? { row: row + index, column, letter } : { row, column: column + index, letter },
  );
}

/** Every square of the grid, once, in reading order. */
export function gridOf(words: readonly string[], layout: Layout): GridSquare[] {
  const squares = new Map<string, GridSquare>();
  layout.forEach((placement, index) => {
    const word = words[index] ?? '';
    for (const square of squaresOf(word, placement)) {
      const crossed = squares.get(keyOf(square))?.words ?? [];
      squares.set(keyOf(square), { ...square, words: [...crossed, word] });
    }
  });
  return [...squares.values()].sort((a, b) => a.row - b.row || a.column - b.column);
}

export function sizeOf(squares: readonly Position[]): GridSize {
  return {
    rows: Math.max(0, ...squares.map(({ row }) => row + 1)),
    columns: Math.max(0, ...squares.map(({ column }) => column + 1)),
  };
}

function isOnGrid({ row, column }: Position): boolean {
  const isBelow = (value: number, limit: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < limit;
  return isBelow(row, GRID_ROWS) && isBelow(column, GRID_COLUMNS);
}

/** What a player would read: every run of two or more squares, across and down. */
function runsIn(grid: readonly Square[]): string[] {
  const letters = new Map(grid.map((square) => [keyOf(square), square.letter]));
  const letterAt = (row: number, column: number): string =>
    letters.get(keyOf({ row, column })) ?? ' ';
  const rows = [...Array(GRID_ROWS).keys()];
  const columns = [...Array(GRID_COLUMNS).keys()];
  const lines = [
    ...rows.map((row) => columns.map((column) => letterAt(row, column))),
    ...columns.map((column) => rows.map((row) => letterAt(row, column))),
  ];
  return lines.flatMap((line) => line.join('').match(/\S{2,}/g) ?? []);
}

function isConnected(words: readonly string[], grid: readonly GridSquare[]): boolean {
  const reached = new Set(words.slice(0, 1));
  // A Set's loop also visits what is added on the way.
  for (const word of reached) {
    const crossing = grid.filter((square) => square.words.includes(word));
    for (const other of crossing.flatMap((square) => square.words)) reached.add(other);
  }
  return reached.size === words.length;
}

/**
 * Whether a layout, such as a stored one, is one connected grid of at most the largest size, in
 * which every run of two or more squares is exactly one of the words.
 */
export function isValidLayout(words: readonly string[], layout: Layout): boolean {
  if (words.length === 0 || layout.length !== words.length) return false;
  const grid = gridOf(words, layout);
  const letters = new Map(grid.map((square) => [keyOf(square), square.letter]));
  const standsWhole = (placement: Placement, index: number): boolean => {
    const word = words[index] ?? '';
    // The spaces stand for the squares before and after the word, which must be empty.
    const { row, column, down } = placement;
    const before = down ? { row: row - 1, column, down } : { row, column: column - 1, down };
    return squaresOf(` ${word} `, before).every(
      (square) => (letters.get(keyOf(square)) ?? ' ') === square.letter,
    );
  };
  return (
    grid.every(isOnGrid) &&
    layout.every(standsWhole) &&
    runsIn(grid).length === words.length &&
    isConnected(words, grid)
  );
}
