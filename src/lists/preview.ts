import { formatNumber } from '../core/wording.ts';
import { button } from '../ui/controls.ts';
import { type Child, fill, html } from '../ui/dom.ts';
import { labelled } from '../ui/inputs.ts';
import type { Entry } from './entry.ts';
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

export function entryTable(entries: readonly Entry[]): Child[] {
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

interface Picker {
  readonly element: HTMLElement;
  show(reading: Reading): void;
}

function picker<Key extends keyof Layout>(
  label: string,
  key: Key,
  optionsFor: (reading: Reading) => (readonly [Layout[Key], string])[],
  changed: (change: Partial<Layout>) => void,
): Picker {
  const select = html('select', { class: 'field' });
  let options: ReturnType<typeof optionsFor> = [];
  select.addEventListener('change', () => changed({ [key]: options[select.selectedIndex]?.[0] }));
  return {
    element: labelled(label, select),
    show(reading) {
      options = optionsFor(reading);
      fill(select, ...options.map(([, text]) => html('option', {}, text)));
      select.selectedIndex = options.findIndex(([value]) => value === reading.layout[key]);
    },
  };
}

/** The drop-downs that correct a wrong guess about the header or the columns. */
export function layoutControls(changed: (change: Partial<Layout>) => void): Picker {
  const columnsOf = ({ columns }: Reading): [number, string][] =>
    columns.map((sample, column) => [column, `${column + 1}: ${sample}`]);
  const counts = ({ layout }: Reading): [number, string][] =>
    Array.from({ length: Math.max(5, layout.skipRows + 2) }, (_, count) => [count, String(count)]);
  const pickers = [
    picker('Header rows', 'skipRows', counts, changed),
    picker(
      'Separator',
      'delimiter',
      () => [
        [',', 'Comma'],
        [';', 'Semicolon'],
        ['\t', 'Tab'],
        ['none', 'None'],
      ],
      changed,
    ),
    picker('Word column', 'wordColumn', columnsOf, changed),
    picker(
      'Clue column',
      'clueColumn',
      (reading) => [[null, 'No clues'], ...columnsOf(reading)],
      changed,
    ),
    picker(
      'Each row holds',
      'everyCell',
      () => [
        [false, 'One entry'],
        [true, 'Several words'],
      ],
      changed,
    ),
  ];
  const element = html(
    'fieldset',
    { class: 'layout' },
    html('legend', {}, 'Not read right? Correct it here'),
    html('div', { class: 'button-grid' }, ...pickers.map((each) => each.element)),
  );
  return {
    element,
    show(reading) {
      element.hidden =
        reading.entries.length + reading.problems.length + reading.skipped.length === 0;
      for (const each of pickers) each.show(reading);
    },
  };
}
