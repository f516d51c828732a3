import { lookOf } from './chapters.ts';
import { messages } from './messages.ts';

/** The names come round again once every place has been seen in every mood. */
export function chapterName(chapter: number): string {
  const { place, visit } = lookOf(chapter);
  const names = messages.chapterNames[place];
  return names[visit % names.length] ?? names[0];
}
