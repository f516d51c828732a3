import { analyse } from 'chardet';

/** What Western spreadsheets and editors write. chardet's other guesses garble short files. */
const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'ISO-8859-1', 'windows-1252'];
/** A backup may be 200 MB, and its start is enough to tell. */
const SAMPLE_BYTES = 5 * 1024 * 1024;

/** The text of a file, or nothing if it is not text in an encoding that we can tell. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const guess = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) =>
    ENCODINGS.includes(name),
  );
  const text = new TextDecoder(guess?.name).decode(bytes);
  return text.includes('\0') ? undefined : text;
}
