import { type DateKey, isDateKey } from '../../core/calendar.ts';
import type { GameContext } from '../../core/game.ts';
import type { Page } from '../../core/view.ts';
import { actions, aside, link, noticeCard, paragraph, section } from '../../ui/controls.ts';
import { send, setOptionalText } from '../../ui/dom.ts';
import { datesInMonthOf, type Day, InkMonth, type Month } from '../../ui/month.ts';
import { defineView, viewData } from '../../ui/view.ts';
import { slotOf } from './days.ts';
import { messages } from './messages.ts';
import { FIRST_DAY } from './rules/schedule.ts';
import type { Tally } from './rules/scoring.ts';

const text = messages.calendar;

/** The calendar of past days, any of which can be played. */
class InkArchive extends HTMLElement {
  readonly #notice = noticeCard();
  readonly #month = new InkMonth();

  connectedCallback(): void {
    const links = actions(
      link('button', 'daily', messages.today),
      link('button primary', 'daily/practice', messages.practice),
    );
    this.replaceChildren(
      this.#notice,
      section(text.heading, this.#month, aside(text.key)),
      section(messages.practice, paragraph(text.practice), links),
    );
    this.addEventListener('ink-month', ({ detail }) => {
      send(this, { type: 'go', route: ['daily', 'archive', detail.slice(0, 7)], replaces: true });
    });
  }

  show({ month, notice }: { month: Month; notice: string | undefined }): void {
    setOptionalText(this.#notice, notice);
    this.#month.show(month);
  }
}

defineView('ink-archive', InkArchive);

async function describe(
  date: DateKey,
  { summary, today, saved }: GameContext<Tally>,
): Promise<Day> {
  const day = summary.tally.days.get(date);
  const route = slotOf(date);
  if (day?.result === 'lost') return { route, mark: 'lost', caption: '✕', note: text.lost };
  if (day)
    return {
      route,
      mark: 'won',
      caption: `✓ ${day.guesses}`,
      note: text.solved(day.guesses, day.par),
    };
  if (date < FIRST_DAY || date > today) return { mark: 'closed', note: text.closed };
  if (await saved.roundIn(route)) return { route, mark: 'begun', caption: '…', note: text.begun };
  return { route, note: text.notPlayed };
}

/** `#/daily/archive/2027-01` shows that month. */
export async function archivePage(context: GameContext<Tally>, notice?: string): Promise<Page> {
  const { route, today, summary } = context;
  const last = [...summary.tally.days.keys(), FIRST_DAY].reduce((a, b) => (a > b ? a : b), today);
  const wanted = `${route[2] ?? ''}-01`;
  const shown = isDateKey(wanted) && wanted <= last ? wanted : today;
  const dates = datesInMonthOf(shown < FIRST_DAY ? FIRST_DAY : shown);
  const days = await Promise.all(
    dates.map(async (date) => ({ date, ...(await describe(date, context)) })),
  );
  return {
    heading: messages.archive,
    view: viewData(InkArchive, { month: { first: FIRST_DAY, last, today, days }, notice }),
  };
}
