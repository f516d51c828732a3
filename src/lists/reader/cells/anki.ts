import { MOST_ENTRIES } from '../../entry.ts';
import type { Findings } from '../findings.ts';
import { refuseOver } from '../limits.ts';
import { cutAt, hasUnclosedQuote, recordsOf } from './csv.ts';
import { withoutMarkup } from './markup.ts';
import { type Row, rowOf } from './row.ts';

const SETTING = /^#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)$/i;
const SIGNS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' }),
);
const CLOZE = /\{\{c\d+::([^{}:]{1,100})(?:::[^{}]{0,100})?\}\}/;

export const isAnkiExport = (lines: readonly string[]): boolean => SETTING.test(lines[0] ?? '');

/** The hidden part of a cloze note is the word, and the sentence around it is the clue. */
function fieldsOf([first = '', ...others]: readonly string[]): string[] {
  const hidden = CLOZE.exec(first)?.[1];
  if (!hidden) return [first, ...others];
  return [hidden, first.replace(CLOZE, '___').replace(RegExp(CLOZE, 'g'), '$1'), ...others];
}

/** Reads Anki's text export, whose first lines say how it is laid out. */
export function ankiRows(lines: readonly string[], findings: Findings): Row[] {
  const end = lines.findIndex((line) => !SETTING.test(line));
  if (end < 0) return [];
  const settings = new Map<string, string>();
  for (const line of lines.slice(0, end)) {
    const [, key = '', value = ''] = SETTING.exec(line) ?? [];
    settings.set(key.toLowerCase(), value);
    findings.leaveOut('heading', line);
  }
  const records = recordsOf(lines.slice(end)).filter((record) => record.trim());
  refuseOver(MOST_ENTRIES, records.length);
  const named = settings.get('separator') ?? '';
  const signs = [...SIGNS.values()];
  const sign =
    SIGNS.get(named.trim().toLowerCase()) ??
    signs.find((one) => one === named) ??
    ['\t', '|', ';'].find((one) => records[0]?.includes(one)) ??
    ',';

  const unused = ['guid', 'notetype', 'deck', 'tags'].filter((key) =>
    settings.has(`${key} column`),
  );
  for (const key of unused) findings.leaveOut('column', key);
  const places = unused.map((key) => Number(settings.get(`${key} column`)) - 1);
  const cellsOf = (record: string): string[] =>
    cutAt(sign, record)
      .filter((_, place) => !places.includes(place))
      .map((cell) => withoutMarkup(cell, findings));

  const columns = settings.get('columns');
  const notes = records.map((record) => {
    const cells = fieldsOf(cellsOf(record));
    const cause = hasUnclosedQuote(record, cells) ? 'unclosedQuote' : undefined;
    return rowOf(cells, { role: 'entry', cause });
  });
  return columns ? [rowOf(cellsOf(columns), { role: 'heading' }), ...notes] : notes;
}
