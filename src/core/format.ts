import { type DateKey, utcMidnight } from './calendar.ts';

const LOCALE = 'en';
const numbers = new Intl.NumberFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);

export const formatNumber = (value: number): string => numbers.format(value).replace('-', '−');

export const formatPercent = (share: number): string =>
  share.toLocaleString(LOCALE, { style: 'percent' });

/** Gives `1 miss` or `2 misses`. */
export function counted(count: number, one: string, other = `${one}s`): string {
  return `${formatNumber(count)} ${plurals.select(count) === 'one' ? one : other}`;
}

export const ordinalForm = (place: number): Intl.LDMLPluralRule =>
  new Intl.PluralRules(LOCALE, { type: 'ordinal' }).select(place);

/** Gives `otter, badger, mole`. */
export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(LOCALE, { style: 'narrow' }).format(items);

/** Gives `Ana, Ben, and Cy`. */
export const formatAll = (items: readonly string[]): string =>
  new Intl.ListFormat(LOCALE).format(items);

/** Gives `0:47`, or `1:02:03` from an hour up. */
export function formatDuration(seconds: number): string {
  const pad = (part: number): string => String(part).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function formatDate(date: DateKey, options: Intl.DateTimeFormatOptions): string {
  return new Date(utcMidnight(date)).toLocaleDateString(LOCALE, { ...options, timeZone: 'UTC' });
}

/** Gives `Jan 31, 2027, 9:41 AM`, in the device's time zone. */
export const formatMoment = (time: number): string =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

/** Gives `5 minutes ago`, `2 hours ago` or `3 days ago`. */
export function formatAge(milliseconds: number): string {
  const relative = new Intl.RelativeTimeFormat(LOCALE);
  const minutes = Math.max(0, Math.floor(milliseconds / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return relative.format(-minutes, 'minute');
  return hours < 48
    ? relative.format(-hours, 'hour')
    : relative.format(-Math.floor(hours / 24), 'day');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
