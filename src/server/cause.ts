/** What went wrong, in one line for the log. */
export function causeOf(error: unknown): string {
  // Connecting to a name with several addresses fails with no message of its own.
  if (error instanceof AggregateError) return error.errors.map(causeOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}
