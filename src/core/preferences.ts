import { messages } from './messages.ts';
import { choice, type Toggle } from './settings.ts';

// The settings that hold for every game. Each game declares its own beside its rules.

export const THEME = choice('theme', messages.theme, messages.themes, 'system');
export const LAYOUT = choice('keyboard', messages.keyboard, messages.layouts, 'qwerty');

export const TEXT_FIELD: Toggle = {
  key: 'text-field',
  label: messages.textField,
  hint: messages.textFieldHint,
  fallback: false,
};

export const SOUND = {
  effects: { key: 'effects', label: messages.effects, fallback: true },
  effectsVolume: { key: 'effects.volume', label: messages.effectsVolume, fallback: 80 },
  music: { key: 'music', label: messages.music, fallback: false },
  musicVolume: { key: 'music.volume', label: messages.musicVolume, fallback: 70 },
  muted: { key: 'muted', label: messages.muted, fallback: false },
};
export const VIBRATION: Toggle = { key: 'vibration', label: messages.vibration, fallback: true };
