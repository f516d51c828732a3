/** From worst to best. `on time` is a solve started on its own date and ended by the end of the next. */
const RESULTS = ['lost', 'late', 'on time'] as const;

/** What came of one day's phrase. */
export interface Day {
  /** The round that stands for the day. Two devices may each have played it. */
  readonly id: string;
  readonly result: (typeof RESULTS)[number];
  readonly guesses: number;
  readonly par: number;
  readonly ended: number;
}

/** A solve counts over a loss, and then the earlier end. */
export function standsOver(day: Day, other: Day): boolean {
  const lead =
    RESULTS.indexOf(day.result) - RESULTS.indexOf(other.result) || other.ended - day.ended;
  return lead === 0 ? day.id < other.id : lead > 0;
}

// Start-up reads every day, and thousands of short texts load far faster than objects.

const PACKED = /^([012]) (\d+) (\d+) (\S+) (.*)$/s;

export function packDay({ result, guesses, par, ended, id }: Day): string {
  return [RESULTS.indexOf(result), guesses, par, ended, id].join(' ');
}

export function isPackedDay(input: unknown): input is string {
  return typeof input === 'string' && PACKED.test(input);
}

export function unpackDay(packed: string): Day {
  const [, rank, guesses, par, ended, id = ''] = PACKED.exec(packed) ?? [];
  const result = RESULTS[Number(rank)] ?? 'lost';
  return { id, result, guesses: Number(guesses), par: Number(par), ended: Number(ended) };
}
