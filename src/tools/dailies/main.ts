// npm run dailies: fills in missing pars and pins new days. With --figures, also measures the pars.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseDays } from '../../core/schedule.ts';
import { formatTsv } from '../../core/tsv.ts';
import {
  type DailyWord,
  parseWordTable,
  WORD_COLUMNS,
} from '../../games/hangman/rules/word-table.ts';
import { parseWheelTable } from '../../games/wheel/rules/wheel-table.ts';
import { parseAnswerTable } from '../../words/answer-table.ts';
import { isCategory } from '../../words/categories.ts';
import { dataFile } from '../words/sources.ts';
import { changedDays, WHEEL_PINS, wheelPins, WORD_PINS, wordPins } from './pins.ts';
import { createPanel, GOOD_RECALL, parOf } from './player.ts';

const read = (file: URL): string => readFileSync(file, 'utf8');
const answers = parseAnswerTable(read(dataFile('answers.tsv')));

function withPars(table: string): string {
  const panel = createPanel(answers);
  const rows = parseDays(table, WORD_COLUMNS).map((row) => {
    const { word, category, par } = row;
    // A faulty row is left for the parser to name.
    const canPlay = !par && isCategory(category) && /^[a-z]+$/.test(word);
    return canPlay ? { ...row, par: parOf(panel({ word, category })) } : row;
  });
  return formatTsv(rows, WORD_COLUMNS);
}

/** How players who had no part in setting the pars fare against them. */
function figuresOf(days: readonly DailyWord[], recall: number): Record<string, string> {
  const panel = createPanel(answers, recall, 'other players');
  const scores = days.flatMap(({ text, category, par }) =>
    panel({ word: text, category }).map((misses) => Math.sign(misses - par)),
  );
  const percent = new Intl.NumberFormat('en', { style: 'percent' });
  const share = (sign: number): string =>
    percent.format(scores.filter((score) => score === sign).length / scores.length);
  return { recall: percent.format(recall), under: share(-1), level: share(0), over: share(1) };
}

function updateFiles(): void {
  const { figures } = parseArgs({ options: { figures: { type: 'boolean' } } }).values;
  const table = withPars(read(dataFile('daily-words.tsv')));
  const words = parseWordTable(table);
  const wheels = parseWheelTable(read(dataFile('daily-wheels.tsv')));
  const schedules = [
    { name: 'word', file: WORD_PINS, pins: wordPins(words) },
    { name: 'wheel', file: WHEEL_PINS, pins: wheelPins(wheels) },
  ];
  for (const { name, file, pins } of schedules) {
    const [first] = changedDays(read(file), pins);
    if (first)
      throw new Error(`Nothing was written: the ${name} of ${first} differs from its pin.`);
  }
  writeFileSync(dataFile('daily-words.tsv'), table);
  for (const { file, pins } of schedules) writeFileSync(file, `${pins.join('\n')}\n`);
  console.log(`${words.length} words and ${wheels.length} wheels are pinned.`);
  if (figures) console.table([0.3, GOOD_RECALL, 0.6].map((recall) => figuresOf(words, recall)));
}

try {
  updateFiles();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
