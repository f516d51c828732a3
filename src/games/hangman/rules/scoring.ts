import * as v from 'valibot';
import { countsSchema, increment, type Scoring, type Summary } from '../../../core/summary.ts';
import { isLevel } from './levels.ts';
import type { State } from './rules.ts';

export const POINTS = 1000;

/** The key in a round's notes under which the coach keeps its skill. */
export const SKILL_NOTE = 'skill';

const tallySchema = v.object({
  /** How often each word has been played. */
  seen: countsSchema,
  /** Rounds by level and by the misses of a win, or `lost`: `medium 3`, `hard lost`. */
  results: countsSchema,
  /** The skill of each day's reviewed rounds: its sum, and their number. */
  skill: v.map(v.string(), v.tuple([v.number(), v.number()])),
});

export type Tally = v.InferOutput<typeof tallySchema>;

export const scoring: Scoring<State, Tally> = {
  schema: tallySchema,
  empty: () => ({ seen: new Map(), results: new Map(), skill: new Map() }),
  counts: ({ mode }) => isLevel(mode),
  add(tally, round, state) {
    if (!isLevel(round.mode)) return;
    increment(tally.seen, state.text);
    increment(
      tally.results,
      `${round.mode} ${round.end.outcome === 'won' ? state.misses : 'lost'}`,
    );
  },
  addNote({ skill }, { end }, key, value): void {
    if (key !== SKILL_NOTE || typeof value !== 'number') return;
    const [sum, rounds] = skill.get(end.date) ?? [0, 0];
    skill.set(end.date, [sum + value, rounds + 1]);
  },
};

export function scoreOf({ played, won }: Summary): number {
  return (won - (played - won)) * POINTS;
}
