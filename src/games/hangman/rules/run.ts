// The first release kept a pass in each round's `run`. Such a pass is read here, and carries on.
import * as v from 'valibot';
import type { ListEntry } from '../../../core/list.ts';
import type { Attempt, Pass, Step } from '../../../core/practice.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { countSchema, type Round } from '../../../core/round.ts';
import type { Puzzle } from './rules.ts';

const runSchema = v.object({
  seed: v.string(),
  /** For a retry, the places in the list that are played. Otherwise it is all of them. */
  only: v.optional(v.array(countSchema)),
  total: countSchema,
  position: countSchema,
  /** The places of the entries missed before this round. */
  missed: v.array(countSchema),
});

const passOf = ({ seed, only }: v.InferOutput<typeof runSchema>): Pass =>
  only
    ? { id: seed, exercise: 'hangman', scope: 'retry', of: `${seed}-before` }
    : { id: seed, exercise: 'hangman', scope: 'all' };

/** Where a round stands in its pass, whichever release dealt it. */
export function stepIn({ step, run }: Puzzle): Step | undefined {
  if (step || !v.is(runSchema, run)) return step;
  const { total, position } = run;
  const missed = run.missed.length;
  const right = position - missed;
  return { list: '', pass: passOf(run), turn: 0, total, right, missed, isRepeat: false };
}

/** What had been answered by the end of a round of the first release. */
export function attemptsInRun(
  { puzzle, start, end }: Round,
  entries: readonly ListEntry[],
): Attempt[] {
  if (!v.is(v.object({ run: runSchema }), puzzle)) return [];
  const { run } = puzzle;
  const pass = passOf(run);
  const order = shuffled(run.only ?? [...entries.keys()], seededRandom(run.seed));
  const missed = new Set(run.missed);
  const before: Pass = { id: pass.of ?? '', exercise: 'hangman', scope: 'all' };
  const answers = [
    ...(run.only ?? []).map((place) => ({ place, pass: before, isRight: false, isLast: false })),
    ...order.slice(0, run.position + (end ? 1 : 0)).map((place, position) => ({
      place,
      pass,
      isRight: position === run.position ? end?.outcome === 'won' : !missed.has(place),
      isLast: position + 1 === run.total,
    })),
  ];
  return answers.map(({ place, ...answer }, index) => ({
    ...answer,
    turn: index - answers.length,
    date: (end ?? start).date,
    text: entries[place]?.text ?? '',
  }));
}
