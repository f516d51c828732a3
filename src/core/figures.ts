import type { Figure } from './game.ts';
import { currentStreak, type Summary } from './summary.ts';
import { formatNumber } from './wording.ts';

/** The four figures that every game's statistics open with. */
export function standardFigures(
  played: number,
  won: number,
  streak: number,
  best: number,
): Figure[] {
  const values = { Played: played, Won: won, Streak: streak, 'Best streak': best };
  return Object.entries(values).map(([label, value]) => ({ label, value: formatNumber(value) }));
}

export function roundFigures(summary: Summary): Figure[] {
  return standardFigures(summary.played, summary.won, currentStreak(summary), summary.bestStreak);
}
