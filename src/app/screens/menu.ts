import './menu.css';
import type { GameEntry } from '../../core/game.ts';
import type { Card } from '../../core/guide.ts';
import { aside, button, link, paragraph } from '../../ui/controls.ts';
import { openDialog } from '../../ui/dialog.ts';
import { handBackFocus, html, refill, send } from '../../ui/dom.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { defineView, showView } from '../../ui/view.ts';
import type { Status } from '../context.ts';
import { messages as names } from '../messages.ts';
import { messages } from './messages.ts';

const text = messages.menu;

export interface MenuData {
  readonly cards: readonly (Card &
    Pick<GameEntry, 'id' | 'title' | 'accent'> & { isUnderWay: boolean })[];
  readonly extras: NonNullable<GameEntry['extras']>;
}

function cardLink({
  id,
  title,
  accent,
  art,
  status,
  call,
  isUnderWay,
}: MenuData['cards'][number]): HTMLElement {
  const card = link(
    'game-card',
    id,
    html('div', { class: 'game-art', 'aria-hidden': 'true' }, showView(art)),
    html('h2', {}, title),
    aside(status),
    html(
      'span',
      { class: 'button primary small' },
      call ?? (isUnderWay ? text.continue : text.play),
    ),
  );
  card.dataset.accent = accent;
  return card;
}

export class InkMenu extends HTMLElement {
  readonly #cards = html('nav', { class: 'game-cards', 'aria-label': text.games });
  readonly #extras = html('div', { class: 'menu-extras' });
  readonly #install = button(
    'chip',
    () => this.#offerInstall(),
    icon('M12 4v11M7 10.5l5 5 5-5M5 20h14'),
    text.install,
  );
  readonly #readiness = html('p', { class: 'readiness' }, icon(ICONS.check), names.readyOffline);
  #shownCards: MenuData['cards'] | undefined;
  #isIos = false;

  connectedCallback(): void {
    this.className = 'menu';
    this.replaceChildren(
      html('header', {}, html('h1', { tabindex: -1 }, 'Inkling'), paragraph(text.motto)),
      this.#cards,
      this.#extras,
      html('div', { class: 'menu-status' }, this.#install, this.#readiness),
      html(
        'nav',
        { class: 'menu-links', 'aria-label': text.more },
        link('', 'stats', icon('M6 20v-7M12 20V5M18 20V10'), names.stats),
        link('', 'help', icon(ICONS.help), names.help),
        link('', 'settings', icon(ICONS.settings), names.settings),
        link('', 'about', icon('M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5.5M12 7.7v.1'), names.about),
      ),
    );
  }

  show({ cards, extras, status: { device, updates } }: MenuData & { status: Status }): void {
    // A card's art may draw itself later, and then never equals a fresh copy.
    if (cards !== this.#shownCards) refill(this.#cards, ...cards.map(cardLink));
    this.#shownCards = cards;
    refill(
      this.#extras,
      ...extras.map((extra) => link('button', extra.route, icon(extra.icon), extra.label)),
    );
    this.#isIos = device?.install === 'ios';
    this.#install.hidden = device?.install === 'none';
    this.#readiness.hidden = updates === 'downloading' || updates === 'interrupted';
  }

  #offerInstall(): void {
    if (this.#isIos) {
      const steps = html(
        'ol',
        { class: 'bullets' },
        ...text.iosSteps.map((step) => html('li', {}, step)),
      );
      openDialog(this, text.installHeading, steps, ...text.iosNotes.map((note) => paragraph(note)));
    } else {
      handBackFocus(this.#install);
      send(this, { type: 'device.install' });
    }
  }
}

defineView('ink-menu', InkMenu);
