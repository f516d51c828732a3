import { type PackSource, partsOf } from '../../core/packs.ts';
import { encodeLevels, parseLevelTable } from './levels/table.ts';
import { encodeShunned } from './levels/shunned.ts';
import { LEVELS_PER_PART } from './rules/levels.ts';

export const source: PackSource = {
  build({ read, answers, offensive }) {
    return {
      levels: partsOf(parseLevelTable(read('levels.tsv')), LEVELS_PER_PART).map(encodeLevels),
      shunned: [encodeShunned(offensive, answers)],
    };
  },
};
