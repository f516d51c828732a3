/** A level's best so far. Each part is kept apart, so a replay can only raise it. */
export interface Best {
  readonly score: number;
  readonly bonus: number;
  readonly stars: number;
  readonly wasShown: boolean;
}

// Start-up reads every level's best, and thousands of numbers load far faster than objects.
// Each part has its own decimal digits: 15000231 is 150 points, 2 bonus words, 3 stars and shown.

const MOST_BONUS = 999;

export function packBest({ score, bonus, stars, wasShown }: Best): number {
  return score * 100_000 + Math.min(bonus, MOST_BONUS) * 100 + stars * 10 + Number(wasShown);
}

export function unpackBest(packed: number): Best {
  return {
    score: Math.floor(packed / 100_000),
    bonus: Math.floor(packed / 100) % 1000,
    stars: Math.floor(packed / 10) % 10,
    wasShown: packed % 10 === 1,
  };
}
