export const LEVELS_PER_CHAPTER = 20;

export const PLACES = [
  'harbor',
  'orchard',
  'town',
  'mountains',
  'balloons',
  'forest',
  'oasis',
  'windmills',
  'castle',
  'observatory',
  'pond',
  'viaduct',
  'canyon',
] as const;

export type Place = (typeof PLACES)[number];
export type Season = 'spring' | 'summer' | 'autumn' | 'winter';
export type Time = 'dawn' | 'day' | 'dusk' | 'night';

const MOODS = [
  { season: 'summer', time: 'day' },
  { season: 'autumn', time: 'dusk' },
  { season: 'spring', time: 'day' },
  { season: 'winter', time: 'night' },
  { season: 'spring', time: 'dawn' },
  { season: 'autumn', time: 'day' },
  { season: 'summer', time: 'night' },
  { season: 'winter', time: 'day' },
] as const;

/** Each place is first seen in the mood that suits it, and in the next one on each return. */
const FIRST_MOOD: Readonly<Record<Place, number>> = {
  harbor: 0,
  orchard: 2,
  town: 1,
  mountains: 7,
  balloons: 4,
  forest: 5,
  oasis: 1,
  windmills: 2,
  castle: 0,
  observatory: 6,
  pond: 4,
  viaduct: 5,
  canyon: 0,
};

/** Shares no factor with the number of moods, so a mood comes back in other colours. */
const PALETTE_COUNT = 5;

export interface Look {
  readonly place: Place;
  /** How many earlier chapters were set in this place. */
  readonly visit: number;
  readonly season: Season;
  readonly time: Time;
  readonly palette: number;
  readonly isMirrored: boolean;
}

/** Levels and chapters both count from 1. */
export function chapterOf(level: number): number {
  return Math.ceil(level / LEVELS_PER_CHAPTER);
}

export function firstLevelOf(chapter: number): number {
  return (chapter - 1) * LEVELS_PER_CHAPTER + 1;
}

export function lookOf(chapter: number): Look {
  const place = PLACES[(chapter - 1) % PLACES.length];
  if (!place) throw new RangeError(`There is no chapter ${chapter}.`);
  const visit = Math.floor((chapter - 1) / PLACES.length);
  const mood = MOODS[(FIRST_MOOD[place] + visit) % MOODS.length] ?? MOODS[0];
  return { place, visit, ...mood, palette: visit % PALETTE_COUNT, isMirrored: visit % 2 === 1 };
}
