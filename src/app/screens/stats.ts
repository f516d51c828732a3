import './stats.css';
import type { DateKey } from '../../core/calendar.ts';
import { counted } from '../../core/wording.ts';
import { barChart } from '../../ui/chart.ts';
import { link, paragraph, section } from '../../ui/controls.ts';
import { fill, html } from '../../ui/dom.ts';
import { InkFigures } from '../../ui/figures.ts';
import { InkMonth, type Span } from '../../ui/month.ts';
import { staticWord } from '../../ui/word.ts';
import type { Context } from '../definitions.ts';
import { documentFrame } from '../frame.ts';
import type { History } from '../history.ts';
import type { Screen } from '../screen.ts';
import { pastRounds } from './past-rounds.ts';

type Games = History['games'];

function gameCard({ entry, figures, charts }: Games[number]): HTMLElement {
  const row = new InkFigures();
  row.show(figures);
  const drawn = charts.filter(({ bars }) => bars.some(({ value }) => value > 0)).map(barChart);
  const card = section(entry.title, row, ...drawn);
  card.dataset.accent = entry.accent;
  return card;
}

function daysPlayed(games: Games, today: DateKey): Span {
  const days = games.map((game) => game.days);
  const dates = [today, ...days.flatMap((counts) => [...counts.keys()])].sort();
  return {
    first: dates[0] ?? today,
    last: dates.at(-1) ?? today,
    today,
    describe(date) {
      const rounds = days.reduce((sum, counts) => sum + (counts.get(date) ?? 0), 0);
      if (rounds === 0) return { mark: 'closed', note: 'not played' };
      return { mark: 'played', caption: `×${rounds}`, note: counted(rounds, 'round') };
    },
  };
}

function welcome(games: Games): HTMLElement {
  const invitations = games.map(({ entry }) => {
    const invitation = link('button primary', entry.id, entry.title);
    invitation.dataset.accent = entry.accent;
    return invitation;
  });
  return section(
    'Your story starts here',
    staticWord('hello', 'helo'),
    paragraph('Finish a round, and your streaks, charts and past boards will gather on this page.'),
    html('div', { class: 'actions' }, ...invitations),
    paragraph(
      'Played on another device? Import its backup in ',
      link('', 'settings', 'Settings'),
      '.',
    ),
  );
}

export function create({ history: first }: Context): Screen | undefined {
  if (!first) return undefined;
  const cards = html('div', { class: 'stat-cards' });
  const month = new InkMonth();
  const calendar = section('Days played', month);
  const past = pastRounds();
  let shown: History | undefined;
  return {
    element: documentFrame('Statistics', cards, calendar, past.element),
    update({ history, today }) {
      if (!history || history === shown) return;
      shown = history;
      const { games } = history;
      const isNew = games.every(({ days }) => days.size === 0);
      calendar.hidden = past.element.hidden = isNew;
      fill(cards, ...(isNew ? [welcome(games)] : games.map(gameCard)));
      void month.show(daysPlayed(games, today));
      past.show(history);
    },
  };
}
