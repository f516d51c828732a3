import type { Look, Season, Time } from './chapters.ts';

const SUMMER = {
  far: '#c3cfe0',
  hill: '#bcd6ae',
  land: '#cfdf9f',
  grass: '#aecb86',
  leaf: '#86b877',
  bush: '#b3cf74',
  pine: '#5c9a82',
  fruit: '#e2604a',
  water: '#a3d0d6',
  deep: '#7db7c6',
  sand: '#f3dca6',
  dune: '#e9bf84',
  clay: '#dd9670',
  stone: '#d5ccbd',
  rock: '#a9aebd',
  wood: '#bb8c62',
  dark: '#4a5560',
  wall: '#fbefd5',
  white: '#fffdf8',
  pink: '#f3b0c0',
  gold: '#f2c35c',
  red: '#dd6f58',
  blue: '#5fa3b0',
  roof: '#dd6f58',
  slate: '#5fa3b0',
  window: '#7895a6',
  light: '#ffd66e',
  star: '#fffbe6',
  shadow: '#2b2f55',
};

export type Wash = keyof typeof SUMMER;
type Washes = Readonly<Record<Wash, string>>;

const SEASONS: Readonly<Record<Season, Partial<Washes>>> = {
  summer: {},
  spring: {
    far: '#d8cbe4',
    hill: '#c6e0bc',
    land: '#d9e9b0',
    grass: '#b8d897',
    leaf: '#f6bfcd',
    bush: '#b5d88e',
  },
  autumn: {
    far: '#d6c2cc',
    hill: '#dcc596',
    land: '#ecd596',
    grass: '#d3ba74',
    leaf: '#e68f4e',
    bush: '#efbd54',
    pine: '#6f9478',
    fruit: '#c4432f',
  },
  winter: {
    far: '#c6d0e6',
    hill: '#dde6f1',
    land: '#fafbfd',
    grass: '#e8eef6',
    leaf: '#eaf1f8',
    bush: '#d9e5ef',
    pine: '#6c9c98',
    water: '#bcd9e6',
    deep: '#9cc3d8',
    sand: '#f3e8cf',
    dune: '#e2cdb0',
    roof: '#ffffff',
    slate: '#f1f6fb',
  },
};

/** The two paints of roofs, sails, boats and flags. */
const PALETTES = [
  ['#dd6f58', '#5fa3b0'],
  ['#a57bbd', '#e3a455'],
  ['#5f8fc7', '#e58b84'],
  ['#d4627f', '#6bab8d'],
  ['#e08a3c', '#7c86c2'],
] as const;

/** The sky from top to horizon, in the light theme and the dark, and the tint that it casts. */
const TIMES = {
  dawn: {
    light: ['#d5d3ec', '#f8d8da', '#fdeec6'],
    dark: ['#252a48', '#54405c', '#96695e'],
    cast: '#f3c3cd',
    strength: 0.14,
  },
  day: {
    light: ['#bfe0ec', '#dcedee', '#f8f5e2'],
    dark: ['#1a3a4c', '#255062', '#3d6b72'],
    cast: '#ffffff',
    strength: 0,
  },
  dusk: {
    light: ['#cdb1d3', '#f5bba4', '#fbdc9c'],
    dark: ['#2e2342', '#643a4c', '#a4633e'],
    cast: '#d98d80',
    strength: 0.18,
  },
  night: {
    light: ['#6877b3', '#8f9ccb', '#c3c6e2'],
    dark: ['#0f1730', '#1a2648', '#2d3a63'],
    cast: '#7d8fe0',
    strength: 0.3,
  },
} as const satisfies Record<Time, unknown>;

const GROUNDS: readonly Wash[] = ['far', 'hill', 'land', 'grass', 'water', 'deep'];
const BRIGHTS: readonly Wash[] = ['red', 'gold', 'pink', 'fruit', 'white'];
const TWILIGHT = '#1f4152';

export type Theme = 'light' | 'dark';

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16) / 255);
}

function recolor(color: string, change: (channel: number, index: number) => number): string {
  const bytes = channelsOf(color).map((channel, index) => Math.round(change(channel, index) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function mix(color: string, other: string, share: number): string {
  const target = channelsOf(other);
  return recolor(color, (channel, index) => channel + ((target[index] ?? 0) - channel) * share);
}

/** Squaring keeps a pastel's hue, where mixing it with black would turn it to mud. */
function darken(color: string): string {
  return recolor(color, (channel, index) => 0.06 + index * 0.025 + channel ** 2 * 0.43);
}

export function skyOf({ time }: Look, theme: Theme): readonly string[] {
  return TIMES[time][theme];
}

export function colorOf(wash: Wash, { season, time, palette }: Look, theme: Theme): string {
  const isLit = wash === 'window' && time !== 'day';
  if (isLit || wash === 'light') return SUMMER.light;
  if (wash === 'star' || wash === 'shadow') return SUMMER[wash];

  const [red, blue] = PALETTES[palette] ?? PALETTES[0];
  const washes = { ...SUMMER, red, blue, roof: red, slate: blue, ...SEASONS[season] };
  const color = mix(washes[wash], TIMES[time].cast, TIMES[time].strength);
  if (theme === 'light') return mix(color, SUMMER.white, 0.1);
  // Wide stretches recede into the dark page, and small bright things keep their sparkle.
  if (GROUNDS.includes(wash)) return mix(darken(color), TWILIGHT, 0.35);
  if (wash === 'sand' || wash === 'dune') return darken(color);
  return mix(darken(color), color, BRIGHTS.includes(wash) ? 0.58 : 0.26);
}
