import * as v from 'valibot';
import type { Round } from './round.ts';
import { formatNumber } from './wording.ts';

/** Where a result came among the day's players. */
export const rankSchema = v.object({
  rank: v.number(),
  players: v.number(),
  /** It arrived after its day was final, so this is only where it would have come. */
  late: v.optional(v.boolean(), false),
});

export type Rank = v.InferOutput<typeof rankSchema>;

/** The key in a round's notes under which its final rank is kept. */
export const RANK_NOTE = 'rank';

/** Marks a round as sent, so that a device that imports it does not enter it a second time. */
export const SENT_NOTE = 'sent';

export function finalRankOf({ notes }: Round): Rank | undefined {
  const result = v.safeParse(rankSchema, notes?.[RANK_NOTE]);
  return result.success ? result.output : undefined;
}

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** Gives `12th of 340, top 4%`. The share is left out where it would be no news, or no comfort. */
export function formatRank({ rank, players }: Rank): string {
  const suffix = SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th';
  const percent = Math.ceil((rank * 100) / players);
  return `${formatNumber(rank)}${suffix} of ${formatNumber(players)}${percent <= 50 ? `, top ${percent}%` : ''}`;
}

export function finalRankText(rank: Rank): string {
  return `${rank.late ? 'Sent too late to count. It would have come' : 'Final rank:'} ${formatRank(rank)}`;
}
