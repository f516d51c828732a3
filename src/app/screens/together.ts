import { aside, link, paragraph, section } from '../../ui/controls.ts';
import { type Child, refill } from '../../ui/dom.ts';
import { defineView } from '../../ui/view.ts';
import { messages } from './together-messages.ts';

interface Way {
  readonly heading: string;
  readonly text: string;
  readonly action: string;
}

function wayCard(
  { heading, text, action }: Way,
  route: string,
  accent: string,
  more?: Child,
): HTMLElement {
  const card = section(heading, paragraph(text), more, link('button primary', route, action));
  card.dataset.accent = accent;
  return card;
}

/** Gathers the ways to play with other people. */
export class InkTogether extends HTMLElement {
  show({ hasServer }: { hasServer: boolean }): void {
    const { onePhone, byLink, leagues } = messages;
    refill(
      this,
      wayCard(onePhone, 'match', 'teal'),
      wayCard(byLink, 'challenge', 'amber', aside(byLink.beatThis)),
      hasServer && wayCard(leagues, 'league', 'plum'),
    );
  }
}

defineView('ink-together', InkTogether);
