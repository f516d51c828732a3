import type { Choice, Toggle, Volume } from './settings.ts';

// The settings that hold for every game. Each game declares its own beside its rules.

export const THEME: Choice<'system' | 'light' | 'dark' | 'contrast'> = {
  key: 'theme',
  label: 'Theme',
  fallback: 'system',
  options: [
    { value: 'system', label: 'System' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
    { value: 'contrast', label: 'High contrast' },
  ],
};

export type Layout = 'qwerty' | 'azerty' | 'qwertz' | 'abc';

export const LAYOUT: Choice<Layout> = {
  key: 'keyboard',
  label: 'Keyboard',
  fallback: 'qwerty',
  options: [
    { value: 'qwerty', label: 'QWERTY' },
    { value: 'azerty', label: 'AZERTY' },
    { value: 'qwertz', label: 'QWERTZ' },
    { value: 'abc', label: 'A–Z' },
  ],
};

export const TEXT_FIELD: Toggle = {
  key: 'text-field',
  label: 'Type in a text field',
  hint: 'For your phone’s own keyboard, a screen reader, braille or dictation.',
  fallback: false,
};

export const MUTED: Toggle = { key: 'muted', label: 'Mute all sound', fallback: false };
export const EFFECTS: Toggle = { key: 'effects', label: 'Sound effects', fallback: true };
export const EFFECTS_VOLUME: Volume = {
  key: 'effects.volume',
  label: 'Effects volume',
  fallback: 80,
};
export const MUSIC: Toggle = { key: 'music', label: 'Music', fallback: false };
export const MUSIC_VOLUME: Volume = { key: 'music.volume', label: 'Music volume', fallback: 70 };
export const VIBRATION: Toggle = { key: 'vibration', label: 'Vibration', fallback: true };
