import { type Packs, parsedOnce } from '../../../core/packs.ts';
import { loadIndex } from '../../../words/answers.ts';
import { decodeLevels } from '../levels/table.ts';
import { decodeShunned, type Shunned } from '../../../words/shunned.ts';
import type { WheelLevel } from '../levels/maker.ts';

export const LEVELS_PER_PART = 250;

/** The number of the round that teaches the game. */
export const LESSON = 0;

const shunnedIn = parsedOnce(decodeShunned);
let makeLevel: ((number: number) => WheelLevel) | undefined;

export async function loadShunned(packs: Packs): Promise<Shunned> {
  return shunnedIn(await packs.load('shunned'));
}

/** A level from the table, or a generated one past its end. */
export async function levelNumbered(number: number, packs: Packs): Promise<WheelLevel> {
  if (number === LESSON) return { rack: 'satrt', words: ['start'] };
  const part = Math.floor((number - 1) / LEVELS_PER_PART);
  const listed = part < packs.count('levels') ? decodeLevels(await packs.load('levels', part)) : [];
  const level = listed[(number - 1) % LEVELS_PER_PART];
  if (level) return level;

  const { createLevelMaker } = await import('../levels/maker.ts');
  makeLevel ??= createLevelMaker(await loadIndex(packs), await loadShunned(packs));
  return makeLevel(number);
}
