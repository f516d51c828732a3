import { messages } from './messages.ts';

/** Concrete categories, which a player may pick as a theme. */
export const THEMES = messages.themes;
export const CATEGORIES = { ...THEMES, ...messages.otherCategories };

export type Category = keyof typeof CATEGORIES;

export function isCategory(text: string): text is Category {
  return Object.hasOwn(CATEGORIES, text);
}

export const CATEGORY_IDS: readonly Category[] = Object.keys(CATEGORIES).filter(isCategory);
