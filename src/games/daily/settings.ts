import type { Toggle } from '../../core/settings.ts';

export const SHOW_CLOCK: Toggle = {
  key: 'daily.clock',
  label: 'Show the clock',
  hint: 'It runs either way, since time breaks ties.',
  fallback: true,
};
