import type { Chart } from '../../../core/game.ts';
import type { FinishedRound } from '../../../core/round.ts';
import { formatDate } from '../../../core/wording.ts';

/** The key in a round's notes under which its skill is kept. */
export const SKILL_NOTE = 'skill';
const DAYS_CHARTED = 10;

/** Average skill on each of the latest days with a review. `recent` is newest first. */
export function skillChart(recent: readonly FinishedRound[]): Chart {
  const byDay = new Map<string, number[]>();
  for (const { end, notes } of recent.toReversed()) {
    const skill = notes?.[SKILL_NOTE];
    if (typeof skill === 'number') byDay.set(end.date, [...(byDay.get(end.date) ?? []), skill]);
  }
  const bars = [...byDay].slice(-DAYS_CHARTED).map(([date, skills]) => ({
    label: formatDate(date, { month: 'short', day: 'numeric' }),
    value: Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length),
  }));
  return { title: 'Skill over time', bars, most: 100 };
}
