import { LANGUAGE_KEYS } from '../core/language.ts';
import type { Packs } from '../core/packs.ts';
import type { Settings } from '../core/settings.ts';
import type { Services } from './services.ts';

/** The words of the first of these languages that Inkling has, or else of English. */
export function packsOf({ packs }: Pick<Services, 'packs'>, ...codes: unknown[]): Packs {
  const found = codes.flatMap((code) => packs.filter(({ language }) => language.code === code));
  const [first] = [...found, ...packs];
  if (!first) throw new Error('The app has been given no language.');
  return first;
}

/** The words that the player has chosen. They follow the menus unless they are set apart. */
export const chosenPacks = (services: Pick<Services, 'packs'>, settings: Settings): Packs =>
  packsOf(services, settings[LANGUAGE_KEYS.words], settings[LANGUAGE_KEYS.text]);
