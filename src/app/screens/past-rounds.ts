import { formatDate } from '../../core/wording.ts';
import type { PastRound } from '../../storage/history.ts';
import { button, section } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { html, refill, send, setAttributes, setText } from '../../ui/dom.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { type History, ROUNDS_PER_PAGE } from '../history.ts';

const ENDINGS = {
  won: { label: 'Won', mark: ICONS.check },
  lost: { label: 'Lost', mark: ICONS.close },
  skipped: { label: 'Skipped', mark: 'M6 12h12' },
};

function item({ round, state }: PastRound, { games }: History): HTMLElement | undefined {
  const overview = games.find(({ game }) => game.id === round.game);
  if (!overview) return undefined;
  const { entry, guide, surroundings } = overview;
  const { title, detail, isSkipped, body } = guide.recap({ ...surroundings, round, state });
  const ending = isSkipped ? 'skipped' : round.end.outcome;
  const { label, mark } = ENDINGS[ending];
  const date = formatDate(round.end.date, { day: 'numeric', month: 'short', year: 'numeric' });
  const open = (): void => {
    const facts = html('p', { class: 'soft' }, `${label} · ${date} · ${detail}`);
    openDialog(element, entry.title, facts, html('div', { class: 'recap' }, ...body()));
  };
  const element = html(
    'li',
    { 'data-accent': entry.accent, 'data-outcome': ending },
    button(
      'past-round',
      open,
      icon(mark),
      html('span', { class: 'unseen' }, `${label}: `),
      html('strong', {}, title),
      html('span', { class: 'soft' }, date),
      html('span', { class: 'soft' }, `${entry.title} · ${detail}`),
    ),
  );
  return element;
}

/** The paged list of finished rounds. */
export function pastRounds(): { element: HTMLElement; show(history: History): void } {
  let shown: History | undefined;
  const turn = (step: number) => (): void => {
    if (shown && (step < 0 ? shown.page > 0 : shown.hasMore))
      send(element, { type: 'turn', page: shown.page + step });
  };
  const list = html('ol', { class: 'past-rounds' });
  const range = html('p', { class: 'soft', role: 'status' });
  const [newer, older] = [
    button('button small', turn(-1), 'Newer'),
    button('button small', turn(1), 'Older'),
  ];
  const pager = html('div', { class: 'pager' }, newer, range, older);
  const element = section('Past rounds', pager, list);
  return {
    element,
    show(history) {
      const { page, rounds, hasMore } = (shown = history);
      const first = page * ROUNDS_PER_PAGE;
      // Redrawing the list would take an open round's dialog with it.
      if (!list.querySelector('dialog'))
        refill(
          list,
          rounds.flatMap((past) => item(past, history) ?? []),
        );
      setText(range, `${first + 1} to ${first + rounds.length}`);
      setAttributes(newer, { 'aria-disabled': String(page === 0) });
      setAttributes(older, { 'aria-disabled': String(!hasMore) });
      pager.hidden = page === 0 && !hasMore;
    },
  };
}
