/** A chart's delay before it tries again, in milliseconds. It doubles with each failure. */
export const backOff =
  ({ first, longest }: { first: number; longest: number }) =>
  ({ context }: { context: { failures: number } }): number =>
    Math.min(first * 2 ** context.failures, longest);
