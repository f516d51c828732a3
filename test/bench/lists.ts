import { readLists } from '../../src/lists/reader/reader.ts';
import { median, RUNS } from './support.ts';

const SIZES = [5000, 10_000, 20_000];
const wordOf = (n) => `word${n}`;

/** Each gives the text of one entry. The last three repeat what makes a careless pattern slow. */
const FORMS = {
  words: (n) => `${wordOf(n)}\n`,
  CSV: (n) => `${wordOf(n)},"a clue, number ${n}"\n`,
  Markdown: (n) => `${n + 1}. **${wordOf(n)}** - a clue for it\n`,
  cards: (n) => `${wordOf(n)}\na clue for it\n\n`,
  'open quotes': (n) => `"${wordOf(n)}\n`,
  'one line of spaces': (n) => (n === 0 ? 'a' : ' '.repeat(100)),
  'one line of marks': () => 'a*_(<b &['.repeat(10),
};

/** Processor time, which other work on the machine disturbs less than the clock. */
function measure(text) {
  const [start, heap] = [process.cpuUsage(), process.memoryUsage().heapUsed];
  readLists(text);
  const { user, system } = process.cpuUsage(start);
  return { ms: (user + system) / 1000, mb: (process.memoryUsage().heapUsed - heap) / 2 ** 20 };
}

export async function run(): Promise<void> {
  console.log(`Time to read ${SIZES.join(', ')} entries, and the most that the heap grew`);
  for (const [name, entry] of Object.entries(FORMS)) {
    const figures = SIZES.map((length) => {
      const text = Array.from({ length }, (_, n) => entry(n)).join('');
      const runs = Array.from({ length: RUNS }, () => measure(text));
      const heap = Math.max(0, ...runs.map(({ mb }) => mb));
      return `${median(runs.map(({ ms }) => ms)).toFixed(0)} ms, ${heap.toFixed(0)} MB`.padStart(
        16,
      );
    });
    console.log(name.padEnd(20) + figures.join(''));
  }
}
