import { decodeText } from '../../core/text-file.ts';
import { MOST_BYTES } from '../entry.ts';
import { messages } from '../messages.ts';

export interface ListFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const SPREADSHEET = 'Save or export it as CSV, or copy its cells and paste them here.';
const DOCUMENT = 'Copy its words and paste them here, or save it as plain text (.txt).';
/** How zipped and older Office files, PDF, RTF, web pages and JSON begin. */
const NOT_A_LIST = /^(PK\p{Cc}{2}|ÐÏ\p{Cc}|%PDF-|\{\\rtf|\s*<(!doctype|html|\?xml)|[\s[]*\{\s*")/iu;

/** Gives the text of a file, or rejects with what the user should do instead. */
export async function readListFile(file: ListFile): Promise<string> {
  const [ending, sheet] =
    /\.(?:(xls[xmb]?|ods|numbers)|docx?|odt|pages|rtf|pdf)$/i.exec(file.name) ?? [];
  if (ending)
    throw new Error(`Inkling cannot read ${ending} files. ${sheet ? SPREADSHEET : DOCUMENT}`);
  if (file.size > MOST_BYTES) throw new Error(messages.tooLarge);
  const text = decodeText(new Uint8Array(await file.arrayBuffer())) ?? '\0\0\0';
  const start = text.slice(0, 2000);
  const unreadable = start.match(/(?!\s)[\p{Cc}\ufffd]/gu)?.length ?? 0;
  if (NOT_A_LIST.test(start) || unreadable > 2 + start.length / 20) {
    throw new Error(
      `This file is not a text, CSV or TSV list that Inkling can read. Save it as UTF-8. Is it a spreadsheet? ${SPREADSHEET}`,
    );
  }
  return text;
}
