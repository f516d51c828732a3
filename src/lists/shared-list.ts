import type { Page } from '../core/game.ts';
import { randomId } from '../core/random.ts';
import { counted } from '../core/wording.ts';
import { button, link, section } from '../ui/controls.ts';
import { html, send } from '../ui/dom.ts';
import type { SharedList } from './links.ts';
import { listToText } from './writer.ts';
import { playRouteOf, type WordList } from './lists.ts';
import { entryTable } from './preview.ts';

/** A list that came by link, as it was sent. Nothing is stored until the player saves it. */
export class InkSharedList extends HTMLElement implements Page {
  readonly heading = 'Shared list';

  constructor({ name: given, entries }: SharedList, saved: readonly WordList[]) {
    super();
    const name = given || 'Shared list';
    const id = randomId(Math.random);
    const save = (): void => {
      send(this, { type: 'keep', id, content: { name, body: { entries } } });
      send(this, { type: 'go', route: ['lists'], replaces: true });
    };
    const size = counted(entries.length, 'entry', 'entries');
    const text = listToText(entries);
    const twin = saved.find((list) => listToText(list.entries) === text);
    const advice = twin
      ? `You already have this list as “${twin.name}”. Saving makes a second copy.`
      : 'Save it to play it or change it.';
    this.append(
      section(
        name,
        html('p', { class: 'soft' }, `${size}. ${advice}`),
        html(
          'div',
          { class: 'actions' },
          twin && link('button primary', playRouteOf(twin.id), 'Play'),
          button(twin ? 'button' : 'button primary', save, 'Save list'),
        ),
        ...entryTable(entries),
      ),
    );
  }

  show(): void {
    // All that it shows is in the link.
  }
}

customElements.define('ink-shared-list', InkSharedList);
