import type { PackSource } from '../../core/packs.ts';
import { parsePhraseTable } from '../../words/phrase-table.ts';
import { DAYS_PER_PART, encodePhrases } from './rules/schedule.ts';

export const source: PackSource = {
  build(read) {
    const { schedule, practice } = parsePhraseTable(read('phrases.tsv'));
    const parts = Array.from({ length: Math.ceil(schedule.length / DAYS_PER_PART) }, (_, part) =>
      encodePhrases(schedule.slice(part * DAYS_PER_PART, (part + 1) * DAYS_PER_PART)),
    );
    return { days: parts, practice: [encodePhrases(practice)] };
  },
};
