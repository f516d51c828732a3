import { expect, test } from 'vitest';
import { decodeText } from '../../../src/core/decode-text.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
])('reads %s with and without a mark', (_, encode) => {
  for (const text of ['', 'a', 'café – don’t 😀\r\n', 'кошка\nсобака', 'a \ufffd b']) {
    expect(decodeText(encode(text))).toBe(text);
    expect(decodeText(encode(`\ufeff${text}`))).toBe(text);
  }
});

test.each([
  ['\x80 don\x92t \x9cuf', '€ don’t œuf'],
  ['caf\xe9', 'café'],
  ['caf\xe9\x85', 'café…'],
])('reads Windows-1252: %j', (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, 'latin1'))).toBe(text);
});

test.each(['café', 'don’', 'hi 😀', 'café кошка'])('%s, cut off, is still UTF-8', (text) => {
  expect(decodeText(Buffer.from(text).subarray(0, -1))).toBe(text.replace(/.$/u, '\ufffd'));
});

test('one bad byte does not garble the rest of a UTF-8 file', () => {
  const bytes = Buffer.concat([Buffer.from('café '), Buffer.of(0xff), Buffer.from(' piñata')]);
  expect(decodeText(bytes)).toBe('café \ufffd piñata');
});

test('reads a file of many chunks whole', () => {
  const text = 'é😀a'.repeat(1_000_000);
  expect(decodeText(utf16(`\ufeff${text}`)) === text).toBe(true);
});
