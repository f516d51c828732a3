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

type Options = readonly (readonly [Layout[keyof Layout], string])[];

const columnsOf = ({ columns }: Reading): Options =>
  columns.map((sample, column) => [column, `${column + 1}: ${sample}`]);

const PICKERS: readonly [keyof Layout, string, (reading: Reading) => Options][] = [
  [
    'skipRows',
    'Header rows',
    ({ layout }) =>
      Array.from({ length: Math.max(5, layout.skipRows + 2) }, (_, count) => [
        count,
        String(count),
      ]),
  ],
  [
    'delimiter',
    'Separator',
    () => [
      [',', 'Comma'],
      [';', 'Semicolon'],
      ['\t', 'Tab'],
      ['none', 'None'],
    ],
  ],
  ['wordColumn', 'Word column', columnsOf],
  ['clueColumn', 'Clue column', (reading) => [[null, 'No clues'], ...columnsOf(reading)]],
  [
    'everyCell',
    'Each row holds',
    () => [
      [false, 'One entry'],
      [true, 'Several words'],
    ],
  ],
];

declare global {
  interface HTMLElementEventMap {
    'ink-layout': CustomEvent<Partial<Layout>>;
  }
}

/** The drop-downs that correct a wrong guess about the header or the columns. */
export class InkListLayout extends HTMLElement {
  readonly #selects = PICKERS.map(() => html('select', { class: 'field' }));

  connectedCallback(): void {
    const pickers = this.#selects.map((select, index) =>
      labelled(PICKERS[index]?.[1] ?? '', select),
    );
    const legend = html('legend', {}, 'Not read right? Correct it here');
    fill(
      this,
      html(
        'fieldset',
        { class: 'layout' },
        legend,
        html('div', { class: 'button-grid' }, ...pickers),
      ),
    );
  }

  show(reading: Reading): void {
    this.hidden = reading.entries.length + reading.problems.length + reading.skipped.length === 0;
    PICKERS.forEach(([key, , optionsFor], index) => {
      const [select, options] = [this.#selects[index], optionsFor(reading)];
      if (!select) return;
      fill(
        select,
        ...options.map(([value, text]) =>
          html('option', { selected: value === reading.layout[key] }, text),
        ),
      );
      select.onchange = () =>
        this.dispatchEvent(
          new CustomEvent('ink-layout', { detail: { [key]: options[select.selectedIndex]?.[0] } }),
        );
    });
  }
}

defineView('ink-list-layout', InkListLayout);
