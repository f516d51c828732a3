import type { WordList } from '../core/list.ts';
import { actions, aside, button, link, section } from '../ui/controls.ts';
import { fill, send } from '../ui/dom.ts';
import { defineView } from '../ui/view.ts';
import type { SharedList } from './links.ts';
import { messages } from './messages.ts';
import { entryTable } from './preview.ts';
import { routeTo } from './shelf.ts';
import { listToText } from './writer.ts';

/** A list that came by link, as it was sent. Nothing is stored until the player saves it. */
export class InkSharedList extends HTMLElement {
  #shown: SharedList | undefined;

  show({ list, saved }: { list: SharedList; saved: readonly WordList[] }): void {
    if (list === this.#shown) return;
    const { entries } = (this.#shown = list);
    const name = list.name || messages.sharedList;
    const save = (): void => {
      send(this, { type: 'saveList', list: { name, entries } });
      send(this, { type: 'go', route: ['lists'], replaces: true });
    };
    const text = listToText(entries);
    const twin = saved.find((other) => listToText(other.entries) === text);
    const advice = twin ? messages.alreadySaved(twin.name) : messages.saveToPlay;
    const play = twin && link('button primary', routeTo('play', twin), messages.play);
    const buttons = actions(play, button(twin ? 'button' : 'button primary', save, messages.save));
    fill(
      this,
      section(
        name,
        aside(`${messages.entries(entries.length)}. ${advice}`),
        buttons,
        ...entryTable(entries),
      ),
    );
  }
}

defineView('ink-shared-list', InkSharedList);
