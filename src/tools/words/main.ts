// npm run words: sorts and grades answers.tsv.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { dataFile, readData } from '../data.ts';
import { LANGUAGE_OPTION, loadSources } from '../sources.ts';
import { gradeTable } from './grades.ts';

try {
  const { language: code } = parseArgs({ options: LANGUAGE_OPTION }).values;
  const sources = await loadSources(code);
  const table = readData('answers.tsv', code);
  const graded = gradeTable(table, sources);
  if (graded !== table) writeFileSync(dataFile('answers.tsv', code), graded);
  console.log(`answers.tsv ${graded === table ? 'was up to date' : 'is now sorted and graded'}.`);
} catch (error) {
  console.error(`answers.tsv: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
