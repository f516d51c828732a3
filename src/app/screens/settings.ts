import './settings.css';
import { LAYOUT, SOUND, TEXT_FIELD, THEME, VIBRATION } from '../../core/preferences.ts';
import type { Setting, Settings } from '../../core/settings.ts';
import { section } from '../../ui/controls.ts';
import { setAttributes } from '../../ui/dom.ts';
import { defineView } from '../../ui/view.ts';
import type { Status } from '../context.ts';
import { InkSyncSettings } from '../sync/settings.ts';
import { InkHistorySettings } from './history-settings.ts';
import { messages } from './messages.ts';
import { InkRankingSettings } from './ranking-settings.ts';
import { InkSetting } from './setting.ts';

interface Group {
  readonly title: string;
  readonly accent?: string;
  readonly settings: readonly Setting[];
}

export interface SettingsData {
  readonly games: readonly Group[];
  /** How many records could not be read. */
  readonly damaged: number;
}

export class InkSettings extends HTMLElement {
  readonly #controls = new Map<string, InkSetting>();
  readonly #ranking = new InkRankingSettings();
  readonly #sync = new InkSyncSettings();
  readonly #history = new InkHistorySettings();

  show(data: SettingsData & { settings: Settings; status: Status }): void {
    const { games, damaged, settings, status } = data;
    const sound = Object.values(SOUND);
    const groups: Group[] = [
      ...games.filter((game) => game.settings.length > 0),
      { title: messages.settings.look, settings: [THEME, LAYOUT, TEXT_FIELD] },
      {
        title: messages.settings.sound,
        settings: status.device?.canVibrate ? [...sound, VIBRATION] : sound,
      },
    ];
    if (!this.firstChild) {
      this.append(
        ...groups.map((group) => this.#card(group)),
        ...(status.ranking ? [this.#ranking] : []),
        ...(status.sync ? [this.#sync] : []),
        this.#history,
      );
    }
    for (const setting of groups.flatMap((group) => group.settings)) {
      this.#controls.get(setting.key)?.show({ setting, settings });
    }
    if (status.ranking) this.#ranking.show(status.ranking);
    if (status.sync) this.#sync.show(status.sync);
    this.#history.show({ ...status, damaged });
  }

  #card({ title, accent, settings }: Group): HTMLElement {
    const card = section(title);
    setAttributes(card, { 'data-accent': accent });
    for (const { key } of settings) this.#controls.set(key, card.appendChild(new InkSetting()));
    return card;
  }
}

defineView('ink-settings', InkSettings);
