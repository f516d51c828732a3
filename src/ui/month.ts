import './month.css';
import { addDays, type DateKey, utcMidnight } from '../core/calendar.ts';
import { formatDate } from '../core/wording.ts';
import { iconButton } from './controls.ts';
import { fill, html, refill, setAttributes, setText } from './dom.ts';
import { ICONS } from './icons.ts';

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

const firstOf = (date: DateKey): DateKey => `${date.slice(0, 7)}-01`;

export interface Day {
  /** Follows the date when it is read aloud. */
  readonly note: string;
  readonly mark?: 'won' | 'lost' | 'begun' | 'played' | 'closed' | undefined;
  readonly caption?: string | undefined;
  readonly route?: string | undefined;
}

export interface Span {
  readonly first: DateKey;
  readonly last: DateKey;
  readonly today: DateKey;
  describe(date: DateKey): Day | Promise<Day>;
}

/** A calendar that shows one month of a span at a time. */
export class InkMonth extends HTMLElement {
  readonly #heading = html('h3', { 'aria-live': 'polite' });
  readonly #earlier = iconButton('Earlier month', ICONS.back, () => this.#turn(-1));
  readonly #later = iconButton('Later month', ICONS.forward, () => this.#turn(31));
  readonly #weeks = html('tbody');
  #span: Span | undefined;
  #month: DateKey | undefined;

  show(span: Span): Promise<void> {
    this.#span = span;
    if (!this.#month) {
      const names = WEEKDAYS.map((name) =>
        html('th', { scope: 'col', abbr: name }, name.slice(0, 2)),
      );
      const table = html('table', {}, html('thead', {}, html('tr', {}, ...names)), this.#weeks);
      this.append(html('header', {}, this.#earlier, this.#heading, this.#later), table);
    }
    return this.#draw(this.#month ?? firstOf(span.today < span.first ? span.first : span.today));
  }

  #turn(days: number): void {
    if (!this.#month || !this.#span) return;
    const month = firstOf(addDays(this.#month, days));
    if (month >= firstOf(this.#span.first) && month <= this.#span.last) void this.#draw(month);
  }

  async #draw(month: DateKey): Promise<void> {
    const span = this.#span;
    if (!span) return;
    this.#month = month;
    setText(this.#heading, formatDate(month, { month: 'long', year: 'numeric' }));
    // Not `disabled`, which would drop the focus at the end of the span.
    setAttributes(this.#earlier, { 'aria-disabled': String(month <= span.first) });
    setAttributes(this.#later, { 'aria-disabled': String(month >= firstOf(span.last)) });

    const sunday = addDays(month, -new Date(utcMidnight(month)).getUTCDay());
    const weeks = [0, 1, 2, 3, 4, 5]
      .map((week) => WEEKDAYS.map((_, day) => addDays(sunday, week * 7 + day)))
      .filter((dates) => dates.some((date) => firstOf(date) === month));
    // Blank rows hold the room while the days are read, so that nothing below them jumps.
    if (!this.#weeks.firstChild) fill(this.#weeks, ...weeks.map(() => html('tr', {}, html('td'))));
    const cellFor = async (date: DateKey): Promise<HTMLElement> =>
      html('td', {}, firstOf(date) === month && dayElement(date, await span.describe(date), span));
    const rows = await Promise.all(
      weeks.map(async (dates) => html('tr', {}, ...(await Promise.all(dates.map(cellFor))))),
    );
    if (month === this.#month) refill(this.#weeks, rows);
  }
}

function dayElement(date: DateKey, { note, mark, caption, route }: Day, span: Span): HTMLElement {
  const attributes = {
    href: route && `#/${route}`,
    class: 'day',
    'data-day': mark,
    'aria-current': date === span.today && 'date',
  };
  return html(
    route ? 'a' : 'span',
    attributes,
    String(Number(date.slice(8))),
    html('span', { class: 'unseen' }, `, ${note}`),
    html('small', { 'aria-hidden': 'true' }, caption),
  );
}

customElements.define('ink-month', InkMonth);
