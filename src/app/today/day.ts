import { addDays, type DateKey, weekOf } from '../../core/calendar.ts';
import { daySlot } from '../../core/day-routes.ts';
import { countedDates, type DayRun, runOn } from '../../core/day-run.ts';
import type { GameEntry } from '../../core/game.ts';
import { FIRST_DAY } from '../../core/schedule.ts';
import { daysOf, type MenuGame } from '../games.ts';

/** How one game's puzzle of one date stands. */
export interface Puzzle {
  readonly game: string;
  readonly accent: GameEntry['accent'];
  readonly title: string;
  readonly route: string;
  readonly state: 'new' | 'begun' | 'won' | 'lost';
  /** Its invitation, progress or result, which never gives the answer away. */
  readonly status: string;
  /** It was finished, in this language or in another. */
  readonly isInked: boolean;
  /** The date on which it was dealt, while it is unfinished. */
  readonly begunOn?: DateKey | undefined;
}

export interface Day {
  readonly date: DateKey;
  readonly puzzles: readonly Puzzle[];
}

export interface Today extends Day {
  readonly run: DayRun;
  /** Monday to Sunday. */
  readonly week: readonly Day[];
  /** Yesterday's puzzles that were begun in time and still wait. */
  readonly leftOver: readonly Puzzle[];
}

export const isDone = ({ state }: Puzzle): boolean => state === 'won' || state === 'lost';

/** It only reads, so it deals nothing and starts no clock. */
async function puzzleOn(date: DateKey, loaded: MenuGame): Promise<Puzzle> {
  const { id, accent, game, context, roundIn } = loaded;
  const { daily } = game;
  const slot = daySlot(id, date);
  const route = date === context.today ? daily.route : slot;
  const isInked = daysOf(loaded).some((days) => days.has(date));
  const label = { game: id, accent, title: daily.title, route, isInked };
  const result = context.summary.days.get(date);
  if (result)
    return { ...label, state: result.isWon ? 'won' : 'lost', status: daily.result(result) };
  const begun = date >= FIRST_DAY && date <= context.today ? await roundIn(slot) : undefined;
  if (!begun) return { ...label, state: 'new', status: daily.invitation };
  const status = daily.progress(begun.state);
  return { ...label, state: 'begun', status, begunOn: begun.round.start.date };
}

export async function loadDay(date: DateKey, games: readonly MenuGame[]): Promise<Day> {
  return { date, puzzles: await Promise.all(games.map((game) => puzzleOn(date, game))) };
}

export async function loadToday(today: DateKey, games: readonly MenuGame[]): Promise<Today> {
  const monday = weekOf(today);
  const [day, yesterday, week] = await Promise.all([
    loadDay(today, games),
    loadDay(addDays(today, -1), games),
    Promise.all([0, 1, 2, 3, 4, 5, 6].map((days) => loadDay(addDays(monday, days), games))),
  ]);
  const leftOver = yesterday.puzzles.filter(({ begunOn }) => begunOn === yesterday.date);
  const dates = countedDates(games.flatMap(daysOf));
  return { ...day, week, leftOver, run: runOn(today, dates, leftOver.length > 0) };
}
