import type { Chart } from '../../../core/game.ts';
import { formatDate } from '../../../core/wording.ts';
import type { Tally } from '../rules/scoring.ts';

const DAYS_CHARTED = 14;

/** Mean skill on each of the latest days with a review. */
export function skillChart({ skill }: Tally): Chart {
  const days = [...skill].sort(([a], [b]) => (a < b ? -1 : 1)).slice(-DAYS_CHARTED);
  const bars = days.map(([date, [sum, rounds]]) => ({
    label: formatDate(date, { month: 'short', day: 'numeric' }),
    value: Math.round(sum / rounds),
  }));
  return { title: 'Skill over time', bars, most: 100 };
}
