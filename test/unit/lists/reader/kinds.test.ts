import { expect, test } from 'vitest';
import { readLists } from '../../../../src/lists/reader/reader.ts';
import { KINDS, outline } from './support.ts';

test.each(KINDS)('$name', ({ text, reading }) => {
  expect(outline(text)).toBe(reading);
  expect(outline(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toBe(reading);
});

test.each(KINDS.filter(({ text }) => readLists(text).question))(
  'each answer gives its own reading of $name',
  ({ text }) => {
    const { lists, question } = readLists(text);
    const [shown, other] = question.answers.map((answer) =>
      readLists(text, { [question.kind]: answer }),
    );
    expect(shown.lists).toEqual(lists);
    expect(other.lists).not.toEqual(lists);
    expect([shown.question?.kind, other.question?.kind]).not.toContain(question.kind);
  },
);
