/** Reads our own tab-separated data files, whose first row must name exactly `columns`. */
export function parseTsv<Column extends string>(
  text: string,
  columns: readonly Column[],
): Record<Column, string>[] {
  const [header, ...rows] = text.split(/\r?\n/).filter(Boolean);
  if (header !== columns.join('\t')) {
    throw new Error(`The header row must be: ${columns.join(', ')}.`);
  }
  return rows.map((row, index) => {
    const cells = row.split('\t');
    if (cells.length > columns.length) throw new Error(`Row ${index + 2} has too many columns.`);
    const pairs = columns.map((column, place) => [column, cells[place] ?? '']);
    return Object.fromEntries(pairs) as Record<Column, string>;
  });
}

export function formatTsv<Column extends string>(
  rows: readonly Record<Column, string | number>[],
  columns: readonly Column[],
): string {
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return lines.map((cells) => `${cells.join('\t')}\n`).join('');
}
