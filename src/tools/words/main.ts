import { readFileSync, writeFileSync } from 'node:fs';
import { gradeTable } from './grades.ts';
import { dataFile } from './sources.ts';

const file = dataFile('answers.tsv');

try {
  const table = readFileSync(file, 'utf8');
  const graded = gradeTable(table);
  if (graded !== table) writeFileSync(file, graded);
  console.log(`answers.tsv ${graded === table ? 'was up to date' : 'is now sorted and graded'}.`);
} catch (error) {
  console.error(`answers.tsv: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
