import type { PackSource } from '../../core/packs.ts';

export const source: PackSource = { opensWith: 'answers' };
