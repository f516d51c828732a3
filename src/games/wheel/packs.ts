import { type PackSource, partsOf } from '../../core/packs.ts';
import { encodeLevels } from '../../words/level-codec.ts';
import { parseLevelTable } from '../../words/level-table.ts';
import { encodeShunned } from '../../words/shunned.ts';
import { LEVELS_PER_PART } from './rules/levels.ts';

export const source: PackSource = {
  build({ read, answers, offensive }) {
    return {
      levels: partsOf(parseLevelTable(read('levels.tsv')), LEVELS_PER_PART).map(encodeLevels),
      shunned: [encodeShunned(offensive, answers)],
    };
  },
};
