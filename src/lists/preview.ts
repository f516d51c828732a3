import { formatNumber } from '../core/format.ts';
import { button } from '../ui/controls.ts';
import { type Child, fill, html } from '../ui/dom.ts';
import { labelled } from '../ui/inputs.ts';
import type { ListEntry } from '../core/list.ts';
import { defineView } from '../ui/view.ts';
import type { Layout, Reading } from './reading/reader.ts';

const AT_A_TIME = 50;

/** Fills `holder` with the first items, and gives a button for more if there are any. */
function paged<Item>(
  holder: HTMLElement,
  items: readonly Item[],
  draw: (item: Item) => Node,
): Child {
  const add = (count: number): void => {
    const shown = holder.childElementCount;
    holder.append(...items.slice(shown, shown + count).map(draw));
    const left = items.length - holder.childElementCount;
    more.textContent = left > 0 ? `Show more (${formatNumber(left)} left)` : 'That is all of them';
  };
  const more = button('chip', () => add(AT_A_TIME * 10));
  add(AT_A_TIME);
  return items.length > AT_A_TIME && more;
}

export function entryTable(entries: readonly ListEntry[]): Child[] {
  const rows = html('tbody');
  const more = paged(rows, entries, ({ text, clue }) =>
    html('tr', {}, html('td', { translate: 'no' }, text), html('td', {}, clue)),
  );
  const head = html('tr', {}, html('th', {}, 'Word'), html('th', {}, 'Clue'));
  const box = { class: 'entries', tabindex: 0, role: 'group', 'aria-label': 'Entries' };
  return [html('div', box, html('table', {}, html('thead', {}, head), rows)), more];
}

/** Everything that the reader made of a list: what it cannot use, what it passed over, and the rest. */
export function preview({ entries, problems, skipped, notes }: Reading): Child[] {
  const faults = html('ul', { class: 'bullets problem', 'aria-label': 'Rows that cannot be used' });
  const moreFaults = paged(faults, problems, ({ row, text, reason }) =>
    html('li', {}, `Row ${row}, “${text}”: ${reason}`),
  );
  const remarks = [...skipped.map((row) => `Taken for a title or header: “${row}”.`), ...notes];
  return [
    problems.length > 0 && faults,
    moreFaults,
    ...remarks.map((remark) => html('p', { class: 'soft' }, remark)),
    ...(entries.length > 0 ? entryTable(entries) : []),
  ];
}

const LABELS = {
  skipRows: 'Header rows',
  delimiter: 'Separator',
  wordColumn: 'Word column',
  clueColumn: 'Clue column',
  everyCell: 'Each row holds',
};

function optionsFor({ columns, layout }: Reading): Record<string, [unknown, string][]> {
  const named = columns.map((sample, at): [number, string] => [at, `${at + 1}: ${sample}`]);
  const counts = { length: Math.max(5, layout.skipRows + 2) };
  return {
    skipRows: Array.from(counts, (_, count) => [count, String(count)]),
    delimiter: Object.entries({ ',': 'Comma', ';': 'Semicolon', '\t': 'Tab', none: 'None' }),
    wordColumn: named,
    clueColumn: [[null, 'No clues'], ...named],
    everyCell: [false, true].map((isMany) => [isMany, isMany ? 'Several words' : 'One entry']),
  };
}

declare global {
  interface HTMLElementEventMap {
    'ink-layout': CustomEvent<Partial<Layout>>;
  }
}

/** The drop-downs that correct a wrong guess about the header or the columns. */
export class InkListLayout extends HTMLElement {
  show(reading: Reading): void {
    const chosen: Record<string, unknown> = { ...reading.layout };
    const pickers = Object.entries(LABELS).map(([key, label]) => {
      const options = optionsFor(reading)[key] ?? [];
      const select =
        this.querySelector<HTMLSelectElement>(`[name=${key}]`) ??
        html('select', { class: 'field', name: key });
      fill(select, ...options.map(([, text]) => html('option', {}, text)));
      select.selectedIndex = options.findIndex(([value]) => value === chosen[key]);
      select.onchange = () => {
        const detail = { [key]: options[select.selectedIndex]?.[0] };
        this.dispatchEvent(new CustomEvent('ink-layout', { detail }));
      };
      return !select.parentNode && labelled(label, select);
    });
    this.hidden = reading.entries.length + reading.problems.length + reading.skipped.length === 0;
    if (this.firstChild) return;
    const legend = html('legend', {}, 'Not read right? Correct it here');
    const grid = html('div', { class: 'button-grid' }, ...pickers);
    this.append(html('fieldset', { class: 'layout' }, legend, grid));
  }
}

defineView('ink-list-layout', InkListLayout);
