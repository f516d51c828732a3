// The first step: a file becomes text or the sheets of a workbook.
import { decodeText } from '../../../core/text-file.ts';
import { MOST_FILE_BYTES } from '../limits.ts';
import type { Refusal, Source } from '../reading.ts';

export type Opened = { source: Source } | { refusal: Refusal };

const REFUSED_NAMES: readonly (readonly [RegExp, Refusal])[] = [
  [/\.(?:xlsb?|ods|numbers)$/i, 'otherSpreadsheet'],
  [/\.(?:docx?|odt|pages|rtf|pdf|pptx?)$/i, 'document'],
];
/** How other kinds of file begin, read as Latin-1. Older and locked Office files share one start. */
const REFUSED_STARTS: readonly (readonly [RegExp, Refusal])[] = [
  [/^ÐÏ\p{Cc}/u, 'otherSpreadsheet'],
  [/^(?:%PDF-|\{\\rtf|(?:ï»¿)?\s*<(?:!doctype|html|\?xml))/i, 'document'],
];
const ZIP = /^PK\p{Cc}{2}/u;

function isText(text: string): boolean {
  const start = text.slice(0, 2000);
  const unreadable = start.match(/(?!\s)[\p{Cc}\ufffd]/gu)?.length ?? 0;
  return unreadable <= 2 + start.length / 20;
}

export async function openFile(file: Pick<File, 'name' | 'size' | 'arrayBuffer'>): Promise<Opened> {
  const byName = REFUSED_NAMES.find(([ending]) => ending.test(file.name));
  if (byName) return { refusal: byName[1] };
  if (file.size > MOST_FILE_BYTES) return { refusal: 'tooLarge' };

  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = String.fromCharCode(...bytes.subarray(0, 100));
  const byStart = REFUSED_STARTS.find(([opening]) => opening.test(start));
  if (byStart) return { refusal: byStart[1] };
  if (ZIP.test(start) || /\.xls[xm]$/i.test(file.name)) {
    const { openWorkbook } = await import('./workbook.ts');
    return openWorkbook(bytes);
  }
  const text = bytes.length > 0 ? decodeText(bytes) : '';
  return text !== undefined && isText(text) ? { source: text } : { refusal: 'notText' };
}
