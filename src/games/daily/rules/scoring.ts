import * as v from 'valibot';
import { addDays, type DateKey, daysBetween } from '../../../core/calendar.ts';
import { countsSchema, increment } from '../../../core/journal.ts';
import { isText, largeMapSchema } from '../../../core/large-map.ts';
import type { Scoring } from '../../../core/summary.ts';
import { type Day, isPackedDay, packDay, standsOver, unpackDay } from './day.ts';
import type { State } from './rules.ts';

const tallySchema = v.object({
  days: largeMapSchema(isText, isPackedDay),
  practiced: countsSchema,
});

export type Tally = v.InferOutput<typeof tallySchema>;

export function dayOn({ days }: Tally, date: DateKey): Day | undefined {
  const packed = days.get(date);
  return packed === undefined ? undefined : unpackDay(packed);
}

export const scoring: Scoring<State, Tally> = {
  schema: tallySchema,
  empty: () => ({ days: new Map(), practiced: new Map() }),
  // This game counts days, not rounds.
  counts: () => false,
  add(tally, { id, start, end }, { puzzle: { date, text, par }, guesses }): void {
    if (date === undefined) return increment(tally.practiced, text);
    const isOnTime = start.date === date && daysBetween(date, end.date) <= 1;
    const result = end.outcome === 'lost' ? 'lost' : isOnTime ? 'on time' : 'late';
    const day: Day = { id, result, guesses: guesses.length, par: par.length, ended: end.time };
    const other = dayOn(tally, date);
    if (!other || standsOver(day, other)) tally.days.set(date, packDay(day));
  },
};

function runFrom(tally: Tally, first: DateKey, step: 1 | -1): number {
  let run = 0;
  while (dayOn(tally, addDays(first, run * step))?.result === 'on time') run++;
  return run;
}

/** `isYesterdayOpen` says that yesterday's round was begun in time and can still be solved. */
export function currentDayStreak(tally: Tally, today: DateKey, isYesterdayOpen = false): number {
  const yesterday = addDays(today, -1);
  const pending = isYesterdayOpen ? addDays(yesterday, -1) : yesterday;
  if (!tally.days.has(today)) return runFrom(tally, pending, -1);
  const behind = runFrom(tally, today, -1);
  // Days ahead of today exist after a flight west or a clock set back.
  return behind > 0 ? behind + runFrom(tally, addDays(today, 1), 1) : 0;
}

export function bestDayStreak(tally: Tally): number {
  return [...tally.days.keys()]
    .filter((date) => dayOn(tally, addDays(date, -1))?.result !== 'on time')
    .reduce((best, date) => Math.max(best, runFrom(tally, date, 1)), 0);
}
