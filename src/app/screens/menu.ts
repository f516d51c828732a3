import './menu.css';
import type { Card, GameEntry } from '../../core/game.ts';
import { link } from '../../ui/controls.ts';
import { fill, html, setText } from '../../ui/dom.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import type { Context } from '../definitions.ts';
import type { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { installButton } from './install.ts';

function createCard(entry: GameEntry): { element: HTMLElement; show(card: Card): void } {
  const art = html('div', { class: 'game-art', 'aria-hidden': 'true' });
  const status = html('p', { class: 'soft' });
  const call = html('span', { class: 'button primary small' });
  const title = html('h2', {}, entry.title);
  const element = link('game-card', entry.id, art, title, status, call);
  element.dataset.accent = entry.accent;
  return {
    element,
    show(card) {
      fill(art, card.art);
      setText(status, card.status);
      setText(call, card.call ?? '');
    },
  };
}

export function create(_: Context, { games, installer, updates }: Services): Screen {
  const cards = games.map(createCard);
  const extras = games
    .flatMap((entry) => entry.extras ?? [])
    .map((extra) => link('button', extra.route, icon(extra.icon), extra.label));
  const install = installButton(installer);
  const readiness = html('p', { class: 'readiness' }, icon(ICONS.check), 'Ready to play offline');
  const element = html(
    'main',
    { class: 'screen menu' },
    html(
      'header',
      {},
      html('h1', { tabindex: -1 }, 'Inkling'),
      html('p', {}, 'Three word games. No signal needed.'),
    ),
    html('nav', { class: 'game-cards', 'aria-label': 'Games' }, ...cards.map((c) => c.element)),
    html('div', { class: 'menu-extras' }, ...extras),
    html('div', { class: 'menu-status' }, install, readiness),
    html(
      'nav',
      { class: 'menu-links', 'aria-label': 'More' },
      link('', 'stats', icon('M6 20v-7M12 20V5M18 20V10'), 'Statistics'),
      link('', 'help', icon(ICONS.help), 'How to play'),
      link('', 'settings', icon(ICONS.settings), 'Settings'),
      link('', 'about', icon('M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.7v.1'), 'About'),
    ),
  );
  return {
    element,
    update({ overviews }) {
      overviews?.forEach(({ card }, index) => card && cards[index]?.show(card));
      install.hidden = installer.offer.value === 'none';
      readiness.hidden = updates.offline.value !== 'ready';
    },
  };
}
