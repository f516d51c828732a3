import './settings.css';
import {
  EFFECTS,
  EFFECTS_VOLUME,
  LAYOUT,
  MUSIC,
  MUSIC_VOLUME,
  MUTED,
  TEXT_FIELD,
  THEME,
  VIBRATION,
} from '../../core/preferences.ts';
import type { Setting } from '../../core/settings.ts';
import { canVibrate } from '../../platform/sound/vibration.ts';
import { section } from '../../ui/controls.ts';
import { documentFrame } from '../frame.ts';
import type { Context } from '../definitions.ts';
import type { Overview } from '../overview.ts';
import type { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { rankingSettings } from './ranking-settings.ts';
import { type SettingControl, settingControl } from './setting-control.ts';
import { yourHistory } from './your-history.ts';

interface Group {
  readonly heading: string;
  readonly accent?: string;
  readonly settings: readonly Setting[];
}

function groupsOf(overviews: readonly Overview[]): Group[] {
  return [
    ...overviews.map(({ entry, settings }) => ({
      heading: entry.title,
      accent: entry.accent,
      settings,
    })),
    { heading: 'Look and typing', settings: [THEME, LAYOUT, TEXT_FIELD] },
    {
      heading: 'Sound',
      settings: [
        EFFECTS,
        EFFECTS_VOLUME,
        MUSIC,
        MUSIC_VOLUME,
        MUTED,
        ...(canVibrate() ? [VIBRATION] : []),
      ],
    },
  ].filter(({ settings }) => settings.length > 0);
}

export function create({ overviews }: Context, services: Services): Screen | undefined {
  if (!overviews) return undefined;
  const controls = new Map<string, SettingControl>();
  const cards = groupsOf(overviews).map(({ heading, accent, settings }) => {
    const card = section(heading);
    if (accent) card.dataset.accent = accent;
    for (const setting of settings) {
      const control = settingControl(setting);
      controls.set(setting.key, control);
      card.append(control.element);
    }
    return card;
  });
  return {
    element: documentFrame('Settings', ...cards, rankingSettings(services), yourHistory(services)),
    update(context) {
      for (const setting of groupsOf(context.overviews ?? []).flatMap((group) => group.settings)) {
        controls.get(setting.key)?.show(setting, context.settings);
      }
    },
  };
}
