import * as v from 'valibot';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { countSchema, type Outcome } from '../../../core/round.ts';

/** A pass through a list. Each round's puzzle carries it, so it survives a reload and needs no store. */
const runSchema = v.object({
  name: v.string(),
  /** The edit of the list that the places below refer to. */
  edited: v.number(),
  seed: v.string(),
  /** For a retry, the places in the list that are played. Otherwise it is all of them. */
  only: v.optional(v.array(countSchema)),
  total: countSchema,
  position: countSchema,
  /** The place of this round's entry, and of those missed before it. */
  place: countSchema,
  missed: v.array(countSchema),
});

/** The choice that deals a pass through only the entries that were missed. */
export const RETRY_MISSED = 'retry-missed';

export type Run = v.InferOutput<typeof runSchema>;

export function runIn(stored: unknown): Run | undefined {
  const result = v.safeParse(runSchema, stored);
  return result.success ? result.output : undefined;
}

export const isLastOf = ({ position, total }: Run): boolean => position + 1 >= total;

export function missedIn(run: Run, outcome: Outcome | undefined): number[] {
  return outcome === 'lost' ? [...run.missed, run.place] : run.missed;
}

export interface RunOrder {
  readonly list: { name: string; edited: number; entries: readonly unknown[] };
  readonly last: { run: Run; outcome: Outcome | undefined } | undefined;
  readonly retriesMissed: boolean;
  /** For the order of a pass that starts now. */
  readonly seed: string;
}

/** Moves on by one entry. A pass starts anew after its last entry, or if its list has been edited. */
export function nextInRun({ list, last, retriesMissed, seed }: RunOrder): Run {
  const { name, edited, entries } = list;
  const before = last?.run.edited === edited ? last : undefined;
  const missed = before ? missedIn(before.run, before.outcome) : [];
  const run =
    before && !isLastOf(before.run)
      ? { ...before.run, position: before.run.position + 1, missed }
      : {
          name,
          edited,
          seed,
          only: retriesMissed && missed.length > 0 ? missed : undefined,
          position: 0,
          missed: [],
        };
  const order = shuffled(run.only ?? [...entries.keys()], seededRandom(run.seed));
  return { ...run, total: order.length, place: order[run.position] ?? 0 };
}
