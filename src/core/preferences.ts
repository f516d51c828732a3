import type { Choice, Toggle } from './settings.ts';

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
