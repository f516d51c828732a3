import { hashText, seededRandom } from '../core/random.ts';
import type { ListEntry } from '../core/list.ts';
import { checkEntry } from './entry.ts';
import { messages } from './messages.ts';

/** Characters in a whole address: what fits a chat message. */
export const LONGEST_LINK = 4000;

/** A lesson is a list with a teacher's choices, which the first release cannot read. */
const VERSIONS = { challenge: '1', list: '1', lesson: '2' };
type Kind = keyof typeof VERSIONS;

/** Base64's `+` and `/` do not survive every chat app, so Z and a digit stand for these. */
const ESCAPED = 'Z+/';
/** No escape looks like this, so a token without it has lost its end. */
const END = 'Z9';

const checksumOf = (kind: Kind, binary: string): string =>
  hashText(kind + binary)
    .toString(36)
    .padStart(7, '0');

/** Hides the text from a glance, and undoes itself. It is not encryption. */
function scrambled(binary: string, seed: string): string {
  const random = seededRandom(seed);
  return binary.replace(/./gs, (byte) =>
    String.fromCharCode(byte.charCodeAt(0) ^ (random() * 256)),
  );
}

export function seal(kind: Kind, bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const checksum = checksumOf(kind, binary);
  const body = btoa(scrambled(binary, checksum))
    .replaceAll('=', '')
    .replace(/[Z+/]/g, (sign) => `Z${ESCAPED.indexOf(sign)}`);
  return VERSIONS[kind] + checksum + body + END;
}

/** The token that starts a text, without whatever was added to it. Undefined if it has no end. */
export function wholeToken(text: string): string | undefined {
  const bare = text.replace(/%(25)*[\da-f]{2}|[^a-z\d]/gi, '');
  const end = bare.indexOf(END);
  return end < 0 ? undefined : bare.slice(0, end + END.length);
}

export function unseal(kind: Kind, text: string): Uint8Array<ArrayBuffer> {
  if (/^\d/.test(text) && text.charAt(0) > VERSIONS[kind]) throw new Error(messages.newerLink);
  const token = wholeToken(text);
  if (!token) throw new Error(messages.cutOffLink);
  const checksum = token.slice(1, 8);
  const body = token
    .slice(8, -END.length)
    .replace(/Z([0-2])/g, (_, digit: string) => ESCAPED.charAt(Number(digit)));
  // No base64 has such a length, and `atob` would throw its own message.
  if (!token.startsWith(VERSIONS[kind]) || body.length % 4 === 1)
    throw new Error(messages.damagedLink);
  const binary = scrambled(atob(body), checksum);
  if (checksumOf(kind, binary) !== checksum) throw new Error(messages.damagedLink);
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

/** Throws the reason if the entry cannot be played, so that no link is made that will not open. */
export function lineOf({ text, clue }: ListEntry): string {
  const checked = checkEntry(text, clue);
  if ('flaw' in checked) throw new Error(messages.flaw(checked.flaw));
  return `${checked.entry.text}\t${checked.entry.clue}`;
}

export function entryOf(line: string): ListEntry {
  const [text = '', clue = ''] = line.split('\t');
  const checked = checkEntry(text, clue);
  if ('flaw' in checked) throw new Error(messages.damagedEntry(checked.flaw));
  return checked.entry;
}
