const SAMPLE = 65_536;

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // In most alphabets every other byte is below the tab, which other encodings never use.
  const start = bytes.subarray(0, 4096);
  const lean = start.reduce((sum, byte, at) => (byte > 8 ? sum : sum + (at % 2 ? 1 : -1)), 0);
  if (Math.abs(lean) * 4 <= start.length) return undefined;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** Tells UTF-8 that is cut off or damaged from Windows-1252, given how it reads as UTF-8. */
function isDamagedUtf8(bytes: Uint8Array, text: string): boolean {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return true;
  const first = text.search(/[\u0080-\uffff]/);
  // One odd character at the very end is a cut if it starts an accent, a quote or an emoji.
  // Otherwise it is the é of a last word such as "café".
  if (first === text.length - 1)
    return [0xc2, 0xc3, 0xc4, 0xc5, 0xe2, 0xf0].includes(bytes[first] ?? 0);
  const odd = text.slice(first, first + SAMPLE).match(/[\u0080-\uffff]/g) ?? [];
  return odd.filter((character) => character === '\ufffd').length * 2 <= odd.length;
}

/** Reads UTF-8, UTF-16 or Windows-1252, without any mark. Damaged characters become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder().decode(bytes);
    if (isDamagedUtf8(bytes, text)) return text;
    // Unless it is streaming, Node 20 reads 0x80 to 0x9f as control characters.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
