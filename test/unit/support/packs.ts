import { en } from '../../../src/languages/en/index.ts';
import { answerPacks } from '../../../src/tools/build/word-packs.ts';
import { readData } from '../../../src/tools/data.ts';
import { parseAnswerTable } from '../../../src/words/answer-table.ts';

export const answers = parseAnswerTable(readData('answers.tsv'));

/** Packs served from memory. `loaded` lists what was asked for. */
export function memoryPacks(packs = answerPacks(answers), language = en) {
  const loaded = [];
  const load = async (pack, part = 0) => {
    loaded.push(pack);
    return packs[pack][part];
  };
  return {
    language,
    loaded,
    load,
    count: (pack) => packs[pack].length,
    loadAny: (pack, random) => load(pack, Math.floor(random() * packs[pack].length)),
  };
}
