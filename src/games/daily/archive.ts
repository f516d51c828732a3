import type { DateKey } from '../../core/calendar.ts';
import type { Page, Surroundings } from '../../core/game.ts';
import { counted } from '../../core/wording.ts';
import { link, noticeCard, paragraph, section } from '../../ui/controls.ts';
import { html } from '../../ui/dom.ts';
import { type Day, InkMonth } from '../../ui/month.ts';
import { slotOf } from './days.ts';
import { FIRST_DAY } from './rules/schedule.ts';
import { dayOn, type Tally } from './rules/scoring.ts';

async function describe(
  date: DateKey,
  { summary, today, peek }: Surroundings<Tally>,
): Promise<Day> {
  const day = dayOn(summary.tally, date);
  const route = slotOf(date);
  if (day?.result === 'lost') return { route, mark: 'lost', caption: '✕', note: 'not solved' };
  if (day) {
    const note = `solved in ${counted(day.guesses, 'guess', 'guesses')}, par ${day.par}`;
    return { route, mark: 'won', caption: `✓ ${day.guesses}`, note };
  }
  if (date < FIRST_DAY || date > today) return { mark: 'closed', note: 'closed' };
  if (await peek(route)) return { route, mark: 'begun', caption: '…', note: 'begun' };
  return { route, note: 'not played' };
}

/** The calendar of past days, any of which can be played. */
export class InkArchive extends HTMLElement implements Page<Tally> {
  readonly heading = 'Archive';
  readonly #month = new InkMonth();

  constructor(notice?: string) {
    super();
    this.append(...noticeCard(notice));
    const key =
      'A tick shows the guesses a solve took. A day started late does not join your streak.';
    this.append(
      section('Past days', this.#month, html('p', { class: 'soft' }, key)),
      section(
        'Practice',
        paragraph('As many phrases as you like. None of them is ever a day’s phrase.'),
        html(
          'div',
          { class: 'actions' },
          link('button', 'daily', 'Today’s phrase'),
          link('button primary', 'daily/practice', 'Practice'),
        ),
      ),
    );
  }

  show(around: Surroundings<Tally>): void {
    const { today, summary } = around;
    const last = [...summary.tally.days.keys(), FIRST_DAY].reduce((a, b) => (a > b ? a : b), today);
    void this.#month.show({
      first: FIRST_DAY,
      last,
      today,
      describe: (date) => describe(date, around),
    });
  }
}

customElements.define('ink-archive', InkArchive);
