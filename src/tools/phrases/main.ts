// npm run phrases: fills in missing pars and pins new days. With --all, recomputes every par.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parsePhraseTable } from '../../games/daily/rules/phrase-table.ts';
import { englishLexicon } from './lexicon.ts';
import { PHRASES_FILE, withPars } from './pars.ts';
import { changedDays, parsePins, PINS_FILE, pinsOf } from './pins.ts';
import { Solver } from './solver.ts';

const DAYS_NAMED = 5;

function updateFiles(): void {
  const { all } = parseArgs({ options: { all: { type: 'boolean' } } }).values;
  const solver = new Solver(englishLexicon());
  const table = withPars(readFileSync(PHRASES_FILE, 'utf8'), (text) => solver.parPath(text), all);
  const { schedule, practice } = parsePhraseTable(table);

  const pinned = parsePins(readFileSync(PINS_FILE, 'utf8'));
  const changed = changedDays(pinned, schedule);
  if (changed.length > 0) {
    const first = changed.slice(0, DAYS_NAMED).join(', ');
    throw new Error(
      `Nothing was written: ${changed.length} of the pinned days would change, from ${first}.\n` +
        'To change days that nobody has reached, see docs/phrases.md.',
    );
  }
  writeFileSync(PHRASES_FILE, table);
  writeFileSync(PINS_FILE, `${pinsOf(schedule).join('\n')}\n`);
  const added = schedule.length - pinned.length;
  console.log(`${schedule.length} days (${added} newly pinned), ${practice.length} for practice.`);
}

try {
  updateFiles();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
