import { type DateKey, finalAt, utcMidnight } from '../core/calendar.ts';

export const HOUR_MS = 3_600_000;

/** When a date begins in the first time zone, UTC+14. */
export function firstMomentOf(date: DateKey): number {
  return utcMidnight(date) - 14 * HOUR_MS;
}

export function isFinal(date: DateKey, now: number): boolean {
  return now >= finalAt(date);
}
