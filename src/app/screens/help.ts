import './help.css';
import { bullets, section } from '../../ui/controls.ts';
import { documentFrame } from '../frame.ts';
import type { Context } from '../definitions.ts';
import type { Screen } from '../screen.ts';

export function create({ overviews, route }: Context): Screen | undefined {
  if (!overviews) return undefined;
  // `#/help/wheel` puts that game first.
  const cards = overviews
    .toSorted((a, b) => Number(b.entry.id === route[1]) - Number(a.entry.id === route[1]))
    .map(({ entry, guide }) => {
      const card = section(entry.title, ...guide.help());
      card.dataset.accent = entry.accent;
      return card;
    });
  const everywhere = section(
    'In every game',
    bullets(
      'Every move is saved at once. Close the app whenever you like.',
      'After one visit, everything works with no signal.',
      'A real keyboard works as well as the one on screen.',
    ),
  );
  return { element: documentFrame('How to play', ...cards, everywhere) };
}
