import fc from 'fast-check';
import { checkEntry } from '../../../src/lists/entry.ts';

const AWKWARD = [
  ...'=+-@\'",;: \t\n#•–1.)aZé’😀',
  ...[
    'word',
    'Word',
    'clue',
    'Week 3',
    'sep=',
    '1. ',
    '1 ',
    '2 ',
    'a) ',
    ' - ',
    '+ ',
    'cat',
    'list',
  ],
];

/** Text made of the pieces that a reader could take for layout. */
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 6 });
export const anyText = fc.oneof(awkwardText, fc.string(), fc.string({ unit: 'grapheme' }));

const entryFrom = (texts, clues) =>
  fc
    .tuple(texts, clues)
    .map(([text, clue]) => checkEntry(text, clue).entry)
    .filter(Boolean);

export const anyEntry = entryFrom(fc.oneof(awkwardText, fc.string()), anyText);
const plainEntry = entryFrom(
  fc.constantFrom('word', 'Words', 'Big cats', 'cat', 'Dog', 'clue', 'answer', 'spelling test'),
  fc.constant(''),
);

export const anyEntries = fc.oneof(
  ...[anyEntry, plainEntry, entryFrom(awkwardText, fc.constant(''))].map((entry) =>
    fc.uniqueArray(entry, { minLength: 1, selector: ({ text }) => text.toLowerCase() }),
  ),
);

/** The text after a few deletions, insertions and replacements. */
export const mutated = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(3), anyText), { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), text),
    );
