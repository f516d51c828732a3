import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkEntry } from '../../../src/lists/entry.ts';
import { readListFile } from '../../../src/lists/reading/file.ts';
import { readList } from '../../../src/lists/reading/reader.ts';
import { mutated } from './support.ts';

const SAMPLE = [
  ['elephant', 'Large, grey and never forgets'],
  ['café', 'Coffee for €2'],
  ['ice cream', 'A cold treat'],
  ['don’t', 'Short for "do not"'],
  ['piñata', 'Hit it; sweets fall out'],
  ['mother-in-law', ''],
  ['Route 66', 'A famous road'],
].map(([text, clue]) => ({ text, clue }));
const WORDS = SAMPLE.map(({ text }) => text);

const fixture = (name) =>
  readListFile(new File([readFileSync(`test/fixtures/lists/${name}`)], name));
const lines = (write) => WORDS.map((word, at) => write(word, at + 1)).join('\n');
const table = (write) =>
  SAMPLE.map(({ text, clue }) => write(text, clue, `"${clue.replaceAll('"', '""')}"`)).join('\n');
const brief = (...input) =>
  readList(...input).entries.map(({ text, clue }) => (clue ? `${text}|${clue}` : text));

test.each(['clues.csv', 'excel-semicolons-1252.csv', 'excel-unicode.txt', 'typed.txt'])(
  'reads %s',
  async (name) => {
    expect(readList(await fixture(name))).toMatchObject({ entries: SAMPLE, problems: [] });
  },
);

test.each([
  await fixture('words.txt'),
  ...['\r', '\r\n', '\n\n', ',', ', ', '; ', '\t', ',\n'].map((sign) => WORDS.join(sign)),
  ...['WORD', 'Words:', 'Week 3', 'Animals\n', '# Mine', 'Our class\nWord'].map(
    (top) => `${top}\n${WORDS.join('\n')}`,
  ),
  ...['. ', '.', ') ', ' ', '\t', '.\t', ',', ' - '].map((sign) =>
    lines((word, n) => n + sign + word),
  ),
  ...['- ', '* ', '•', '•\t', '\uf0b7\t', '  ', '\t', ','].map((sign) =>
    lines((word) => sign + word),
  ),
  lines((word) => ` "${word}" `),
  `Animals\n${WORDS.join(', ')}`,
])('reads the words of %j', (text) => {
  expect(brief(text)).toEqual(WORDS);
  expect(readList(text).problems).toEqual([]);
});

test.each([
  table((text, clue) => `${text}, ${clue}`),
  table((text, clue) => `${text}\t${clue}`),
  table((text, clue) => (clue ? `${text}: ${clue}` : text)),
  table((text, _, quoted) => ` "${text}" , ${quoted} `),
  `\`\`\`csv\n${table((text, _, quoted) => `${text},${quoted}`)}\n\`\`\``,
  `sep=;\n${table((text, _, quoted) => `${text};${quoted}`)}`,
  `Hint,Level,Answer\n${table((text, _, quoted) => `${quoted},easy,${text}`)}`,
  `Mine\nby Sam\nAnimal,Definition\n${table((text, _, quoted) => `${text},${quoted}`)}`,
])('reads the words and clues of %j', (text) => {
  expect(readList(text)).toMatchObject({ entries: SAMPLE, problems: [] });
});

test.each([
  ['', []],
  ['answer\nword\ncat', ['answer', 'word', 'cat']],
  ['word, cat, dog', ['word', 'cat', 'dog']],
  ['word,a unit of language\ncat,a pet', ['word|a unit of language', 'cat|a pet']],
  ['cat\n1. FC Köln\n-ing', ['cat', '1. FC Köln', '-ing']],
  ['cat\nHello, world\ndog', ['cat', 'Hello, world', 'dog']],
  ['otter\nbadger, digs tunnels\nfox', ['otter', 'badger|digs tunnels', 'fox']],
  ['cat\nReady, set, go\ndog', ['cat', 'Ready, set, go', 'dog']],
  ['Not yet\nWell, I never\nOh dear', ['Not yet', 'Well, I never', 'Oh dear']],
  ['Alien\nRocky: Part Two\nJaws', ['Alien', 'Rocky: Part Two', 'Jaws']],
  ['cat,dog,hen\nfox,owl', ['cat', 'dog', 'hen', 'fox', 'owl']],
  ['owl,"Who?" it asks\ncat,a pet', ['owl|"Who?" it asks', 'cat|a pet']],
  ['owl,"Wise\nbird"\ncat,a pet', ['owl|Wise bird', 'cat|a pet']],
])('does not misread %j', (text, expected) => {
  expect(brief(text)).toEqual(expected);
});

test('tells what it understood', async () => {
  expect(readList(await fixture('excel-semicolons-1252.csv'))).toMatchObject({
    layout: { delimiter: ';', skipRows: 2, wordColumn: 1, clueColumn: 2, everyCell: false },
    columns: ['No.', 'Word', 'Clue'],
    title: 'Week 3 spellings',
    skipped: ['Week 3 spellings', 'No., Word, Clue'],
    notes: ['Column 1 (“No.”) is not used.'],
  });
});

test.each([
  ['word\ncat', { skipRows: 0 }, ['word', 'cat']],
  ['a pet,cat\na bird,owl', { wordColumn: 1 }, ['cat|a pet', 'owl|a bird']],
  ['cat,dog\nhen,owl', { everyCell: true }, ['cat', 'dog', 'hen', 'owl']],
  ['cat,pet', { everyCell: false }, ['cat|pet']],
  ['Oh, no\nAh, yes', { delimiter: 'none' }, ['Oh, no', 'Ah, yes']],
  ['Up: One\nUp: Two', { clueColumn: null }, ['Up: One', 'Up: Two']],
])('%j can be corrected with %j', (text, overrides, expected) => {
  expect(brief(text, overrides)).toEqual(expected);
});

test('names each row that it cannot use', () => {
  const text =
    'cat,a pet\n\nкот,a cat\n"owl,a bird\nhen,"lays, clucks"\nCAT,a pet\n,lost\ncat,jazz fan';
  const { problems, notes } = readList(text);
  expect(brief(text)).toEqual(['cat|a pet', 'hen|lays, clucks', 'cat|jazz fan']);
  expect(problems).toEqual(
    [
      [3, 'кот', 'Cyrillic'],
      [4, '"owl', 'quote'],
      [6, 'CAT', 'row 1'],
      [7, 'lost', 'empty'],
    ].map(([row, text, reason]) => ({ row, text, reason: expect.stringContaining(reason) })),
  );
  expect(notes).toEqual([expect.stringContaining('another clue, and both are kept (row 8)')]);
});

test.each([
  ['A small pet,cat\nA wise bird,owl', 'right way round'],
  ['"cat\ndog"\nowl', 'read as one cell (row 1)'],
  ['cat\ncafÃ©', 'garbled (row 2)'],
  ['cat,a pet\nowl,wise, old', 'part of the clue (row 2)'],
])('has a note on %j', (text, note) => {
  expect(readList(text).notes).toEqual([expect.stringContaining(note)]);
});

test('keeps to its limits', async () => {
  const words = Array.from({ length: 20_001 }, (_, n) => `w${n}`);
  expect(readList(words.slice(1).join('\n')).entries).toHaveLength(20_000);
  expect(() => readList(words.join('\n'))).toThrow('20,000');
  expect(() => readList(words.join(','))).toThrow('20,000');
  expect(() => readList('a'.repeat(6e6))).toThrow('5 MB');
  await expect(readListFile({ name: 'a.csv', size: 6e6 })).rejects.toThrow('5 MB');
});

test.each([
  ['a.XLSX', '', 'as CSV'],
  ['a.numbers', '', 'as CSV'],
  ['a.docx', '', 'plain text'],
  ['a.csv', 'PK\x03\x04', 'as CSV'],
  ['a.txt', '%PDF-1.7', 'not a text'],
  ['a.png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0', 'not a text'],
])('says what to do with %s', async (name, start, advice) => {
  await expect(readListFile(new File([Buffer.from(start, 'latin1')], name))).rejects.toThrow(
    advice,
  );
});

test.each(['clues.csv', 'typed.txt', 'words.txt'])('accounts for a mutated %s', async (name) => {
  const property = fc.property(mutated(await fixture(name)), (text) => {
    const reading = readList(text);
    const { entries, problems, skipped, notes, layout } = reading;
    for (const entry of entries) expect(checkEntry(entry.text, entry.clue)).toEqual({ entry });
    expect(readList(text, layout)).toEqual(reading);
    fc.pre(!notes.some((note) => note.includes('within quotes')));
    const rows = text.split('\n').filter((line) => /\p{L}/u.test(line));
    expect(entries.length + problems.length + skipped.length).toBeGreaterThanOrEqual(rows.length);
  });
  fc.assert(property, { numRuns: 300 });
});
