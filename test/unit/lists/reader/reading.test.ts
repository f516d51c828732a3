import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messages } from '../../../../src/lists/reader/messages.ts';
import { readLists } from '../../../../src/lists/reader/reader.ts';
import { mutated } from '../support.ts';
import { brief, KINDS, outline, rowsOf, sourceOf } from './support.ts';

const leftOutOf = (source) =>
  Object.fromEntries(readLists(source).leftOut.map(({ kind, texts }) => [kind, texts]));

test.each([
  [
    'excel-semicolons-1252.csv',
    { title: ['Week 3 spellings'], heading: ['No., Word, Clue'], column: ['No.'] },
  ],
  ['samples/part-of-speech.csv', { column: ['noun'] }],
  ['samples/part-of-speech-brackets.txt', { label: ['(v.)', '(adj.)', '(n.)'] }],
  ['samples/word-bullets.txt', { numbering: ['•'] }],
  ['samples/weeks-columns.csv', {}],
  ['samples/equals.txt', {}],
  [
    'samples/worksheet.txt',
    {
      instruction: ['Name: ______________ Date: __________'],
      title: ['Spelling List 7', 'Challenge Words'],
      numbering: ['1.', '2.', '3.', '4.', '5.', '6.'],
      formatting: ['__________'],
    },
  ],
])('tells what it leaves out of %s', async (name, leftOut) => {
  expect(leftOutOf(await sourceOf(name))).toEqual(leftOut);
});

test.each([
  'Week,Word\n1,cat\n1,hat\nHalf term\n2,ship\n2,shop',
  'Week,Word 1,Word 2\n1,cat,hat\nHalf term\n2,ship,shop',
])('reports a week with no words in %j', (text) => {
  expect(leftOutOf(text).title).toEqual(['Half term']);
});

test('reports an empty week and a stray answer', () => {
  expect(leftOutOf('Week 1,Week 2,Week 3\ncat,,owl').title).toEqual(['Week 2']);
  const cards = 'Q: What swims?\nvole - a rodent\nA: otter\nQ: What wades?\nA: heron';
  expect(leftOutOf(cards).detail).toEqual(['A: otter']);
});

test('offers the first title as a name', async () => {
  expect(readLists(await sourceOf('samples/markdown-table.md')).title).toBe('River life');
});

test.each([
  ['word\ncat', { heading: 'entry' }, 'word / cat'],
  ['Pet,Sound\nCat,Purr', { heading: 'heading', cells: 'clues' }, 'Cat|Purr'],
  ['Animals\n\ncat\ndog', { title: 'entry' }, 'Animals / cat / dog'],
  ['a pet,cat\na bird,owl', { order: 'clueFirst' }, 'cat|a pet / owl|a bird'],
  ['cat,dog\nhen,owl', { cells: 'words' }, 'cat / dog / hen / owl'],
  ['cat,pet', { cells: 'clues' }, 'cat|pet'],
  ['Oh, no\nAh, yes', { marks: 'whole' }, 'Oh, no / Ah, yes'],
  ['Up: One\nUp: Two', { marks: 'whole' }, 'Up: One / Up: Two'],
  ['Week 1\ncat\nWeek 2\nowl', { lists: 'one' }, 'cat / owl'],
])('%j can be corrected with %j', (text, answers, reading) => {
  expect(outline(text, answers)).toBe(reading);
});

test('asks with the shown answer first', () => {
  const { question } = readLists('A small pet,cat\nA wise bird,owl');
  expect(question).toEqual({
    kind: 'order',
    sample: ['A small pet', 'cat'],
    answers: ['wordFirst', 'clueFirst'],
  });
  expect(messages.question.order(question.sample)).toBe(
    'Which is the word to guess, “A small pet” or “cat”?',
  );
});

test('a note quotes three texts and counts the rest', () => {
  expect(messages.leftOut.column(['No.'])).toBe('The column “No.” is left out.');
  expect(messages.leftOut.title([...'abcde'])).toBe(
    'The titles “a”, “b”, “c” and 2 more are left out.',
  );
});

test('keeps unplayable and repeated rows in place', () => {
  const text =
    'cat,a pet\n\nкот,a cat\n"owl,a bird\nhen,"lays, clucks"\nCAT,a pet\n,lost\ncat,jazz fan';
  expect(brief(text)).toEqual([
    'cat|a pet',
    'кот|a cat',
    '"owl|a bird',
    'hen|lays, clucks',
    'CAT|a pet',
    '|lost',
    'cat|jazz fan',
  ]);
});

test.each([
  ['"owl,a bird\nhen,"lays, clucks"', ['unclosedQuote', undefined]],
  ['"cat\ndog"\nowl', ['joinedLines', undefined]],
  ['cat\ncafÃ©', [undefined, 'garbled']],
  ['cat,a pet\nowl,wise,old', [undefined, 'joinedCells']],
  ['cat,a pet\nowl,wise, old', [undefined, 'joinedCells']],
])('gives the causes in %j', (text, causes) => {
  expect(rowsOf(text).map(({ cause }) => cause)).toEqual(causes);
});

test('keeps to its limits', () => {
  const words = Array.from({ length: 20_001 }, (_, n) => `w${n}`);
  expect(rowsOf(words.slice(1).join('\n'))).toHaveLength(20_000);
  for (const text of [
    words.join('\n'),
    words.join(','),
    JSON.stringify(words),
    'a\n'.repeat(3e6),
    ','.repeat(2e6),
    'ab '.repeat(2e6),
  ]) {
    expect(readLists(text)).toEqual({ refusal: 'tooMany' });
  }
  expect(readLists('a'.repeat(26e6))).toEqual({ refusal: 'tooLarge' });
  expect(readLists(`["a",${'['.repeat(1e5)}`)).toEqual({ refusal: 'notText' });
});

test('more than 200 weeks are one list, and their titles are reported', () => {
  const text = Array.from({ length: 201 }, (_, n) => `Week ${n}\ncat`).join('\n');
  expect(readLists(text).lists).toHaveLength(1);
  expect(leftOutOf(text).title).toHaveLength(201);
});

test('no line of a damaged list vanishes in silence', () => {
  const texts = KINDS.filter(({ name }) => /^(chat|worksheet|Word|marks|numbered)/.test(name));
  const damaged = fc.constantFrom(...texts).chain(({ text }) => mutated(text));
  const property = fc.property(damaged, (text) => {
    const { lists, leftOut } = readLists(text);
    const shown = JSON.stringify([lists, leftOut]);
    for (const line of text.split('\n')) {
      const words = line.normalize().match(/\p{L}{4,}/gu);
      if (words && !line.includes('```'))
        expect(
          words.some((word) => shown.includes(word)),
          line,
        ).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 500 });
});
