import type { Chart } from '../../../core/game.ts';
import { countsOf, type Journal } from '../../../core/journal.ts';
import { formatDate } from '../../../core/wording.ts';
import { TOPICS } from '../rules/scoring.ts';

const DAYS_CHARTED = 14;

/** Mean skill on each of the latest days with a review. */
export function skillChart(journal: Journal): Chart {
  const reviews = [...countsOf(journal, TOPICS.reviews)];
  const days = reviews.sort(([a], [b]) => (a < b ? -1 : 1)).slice(-DAYS_CHARTED);
  const bars = days.map(([date, count]) => ({
    label: formatDate(date, { month: 'short', day: 'numeric' }),
    value: Math.round((countsOf(journal, TOPICS.skill).get(date) ?? 0) / count),
  }));
  return { title: 'Skill over time', bars, most: 100 };
}
