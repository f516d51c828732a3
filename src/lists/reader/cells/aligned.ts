import { areListNames } from '../headings.ts';

const CELL = /\S+(?: \S+)*/g;
const WIDEST_PAGE = 300;

/**
 * Under `Week 1    Week 2`, only its place on the line says which week a word is in, as a short
 * column leaves gaps. Gives the lines with a tab between columns.
 */
export function alignedAsTabs(lines: readonly string[]): string[] {
  let starts: number[] = [];
  return lines.map((line) => {
    if (
      line.length > WIDEST_PAGE ||
      line.includes('\t') ||
      (starts.length === 0 && !line.includes('  '))
    )
      return line;
    const cells = [...line.matchAll(CELL)];
    const texts = cells.map(([text]) => text);
    if (!line.includes('|') && areListNames(texts)) starts = cells.map(({ index }) => index);
    if (starts.length === 0 || cells.length === 0) return line;
    if (cells.length >= starts.length) return texts.join('\t');
    const columns = starts.map((): string[] => []);
    for (const { 0: text, index } of cells) {
      const distances = starts.map((start) => Math.abs(start - index));
      columns[distances.indexOf(Math.min(...distances))]?.push(text);
    }
    return columns.map((column) => column.join(' ')).join('\t');
  });
}
