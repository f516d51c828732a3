import { expect, test } from 'vitest';
import { decodeText } from '../../../src/core/text-file.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', (text) => utf16(`\ufeff${text}`)],
  ['UTF-16 BE', (text) => utf16(`\ufeff${text}`).swap16()],
])('reads %s', (_, encode) => {
  for (const text of ['', 'a', 'café – don’t 😀\r\n', 'кошка\nсобака', 'a \ufffd b']) {
    expect(decodeText(encode(text))).toBe(text);
  }
});

test.each([
  ['\x80 don\x92t \x9cuf', '€ don’t œuf'],
  ['caf\xe9\npi\xf1ata\n', 'café\npiñata\n'],
])('reads Windows-1252: %j', (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text);
});

test('gives nothing for UTF-16 with no mark, rather than garble it', () => {
  expect(decodeText(utf16('otter\nbadger'))).toBeUndefined();
});
