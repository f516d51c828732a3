import './help.css';
import type { Help } from '../../core/guide.ts';
import { bullets, paragraph, section } from '../../ui/controls.ts';
import { html, refill } from '../../ui/dom.ts';
import { defineView, showView } from '../../ui/view.ts';
import { messages } from './messages.ts';

export class InkHelp extends HTMLElement {
  show({ games }: { games: readonly (Help & { title: string; accent: string })[] }): void {
    const cards = games.map(({ title, accent, intro, example, caption, points }) => {
      const parts = example.map((part) => showView(part));
      const figure = html(
        'figure',
        { class: 'example' },
        ...parts,
        html('figcaption', { class: 'soft' }, caption),
      );
      const card = section(title, paragraph(intro), figure, bullets(points));
      card.dataset.accent = accent;
      return card;
    });
    refill(this, ...cards, section(messages.help.everyGame, bullets(messages.help.points)));
  }
}

defineView('ink-help', InkHelp);
