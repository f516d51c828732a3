/** Concrete categories, which a player may pick as a theme. */
export const THEMES = {
  animals: 'Animals',
  plants: 'Plants and farms',
  food: 'Food and drink',
  home: 'At home',
  clothes: 'Clothes and style',
  body: 'Body and health',
  nature: 'Nature and weather',
  places: 'Places',
  travel: 'Travel',
  play: 'Sports and games',
  arts: 'Music and arts',
  jobs: 'Jobs and work',
  people: 'People',
  tools: 'Tools and materials',
  school: 'School',
  science: 'Science and tech',
  stories: 'Myth and adventure',
} as const;

export const CATEGORIES = {
  ...THEMES,
  money: 'Money',
  society: 'Law and society',
  language: 'Talking and writing',
  time: 'Time',
  measures: 'Number, shape or position',
  feelings: 'Feelings and character',
  actions: 'Actions',
  qualities: 'Describing words',
  ideas: 'Things and ideas',
} as const;

export type Category = keyof typeof CATEGORIES;

export function isCategory(text: string): text is Category {
  return Object.hasOwn(CATEGORIES, text);
}

export const CATEGORY_IDS: readonly Category[] = Object.keys(CATEGORIES).filter(isCategory);
