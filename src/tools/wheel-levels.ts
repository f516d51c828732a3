// npm run levels -- --to N: appends levels to levels.tsv until it has N, and pins them.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseTsv } from '../core/tsv.ts';
import { ANSWER_COLUMNS } from '../words/answer-table.ts';
import { formatLevelTable, parseLevelTable } from '../games/wheel/levels/table.ts';
import { createRackSearch } from '../words/racks.ts';
import { decodeShunned, encodeShunned } from '../words/shunned.ts';
import type { WheelLevel } from '../games/wheel/levels/level.ts';
import { holdsHalf, isFullOfPlurals, type RatedWord } from '../games/wheel/levels/choose-words.ts';
import { extendTable } from './levels/extend.ts';
import { changedRanges, PINS_FILE, pinsOf } from './levels/pins.ts';
import { offensiveWords } from './words/blocked.ts';
import { dataFile } from './words/sources.ts';

const TABLE_FILE = dataFile('levels.tsv');

/** Keeps the full grades, which rank words more finely than the app's single digit. */
function readAnswers(): RatedWord[] {
  const rows = parseTsv(readFileSync(dataFile('answers.tsv'), 'utf8'), ANSWER_COLUMNS);
  return rows.map(({ word, familiarity }) => {
    if (!/^\d\d?$/.test(familiarity))
      throw new Error(`"${word}" has no grades. Run: npm run words`);
    return { word, text: word, familiarity: Number(familiarity) };
  });
}

function describe(levels: readonly WheelLevel[], answers: readonly RatedWord[]): string {
  const search = createRackSearch(answers);
  const half = levels.filter(({ rack, words }) => holdsHalf(words, search(rack)));
  const plural = levels.filter(({ rack }) => isFullOfPlurals(rack, search(rack)));
  return `${half.length} hide at least half of their answers; ${plural.length} are full of plurals.`;
}

function appendLevels(): void {
  const { to = '' } = parseArgs({ options: { to: { type: 'string' } } }).values;
  if (!/^\d+$/.test(to)) throw new Error('Give the number of levels: npm run levels -- --to 2500');

  const table = parseLevelTable(readFileSync(TABLE_FILE, 'utf8'));
  if (Number(to) < table.length) {
    throw new Error(`The table already has ${table.length} levels, and it never shrinks.`);
  }
  const changed = changedRanges(readFileSync(PINS_FILE, 'utf8'), table);
  if (changed.length > 0) {
    throw new Error(`Nothing was written: levels ${changed.join(', ')} differ from their pins.`);
  }

  const answers = readAnswers();
  const words = answers.map(({ word }) => word);
  const shunned = decodeShunned(encodeShunned(offensiveWords(), words));
  const levels = extendTable(table, Number(to), answers, shunned);
  writeFileSync(TABLE_FILE, formatLevelTable(levels));
  writeFileSync(PINS_FILE, pinsOf(levels));
  console.log(`${levels.length} levels, ${levels.length - table.length} of them new.`);
  console.log(describe(levels, answers));
}

try {
  appendLevels();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
