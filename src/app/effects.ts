import type { Cue } from '../core/intent.ts';
import {
  EFFECTS,
  EFFECTS_VOLUME,
  MUSIC,
  MUSIC_VOLUME,
  MUTED,
  VIBRATION,
} from '../core/preferences.ts';
import { type Settings, valueOf } from '../core/settings.ts';
import { Sound } from '../platform/sound/index.ts';
import { celebrate } from '../ui/confetti.ts';

const sound = new Sound();

export function configure(settings: Settings): void {
  const isMuted = valueOf(MUTED, settings);
  sound.configure({
    effects: !isMuted && valueOf(EFFECTS, settings) ? valueOf(EFFECTS_VOLUME, settings) / 100 : 0,
    music: !isMuted && valueOf(MUSIC, settings) ? valueOf(MUSIC_VOLUME, settings) / 100 : 0,
    vibration: valueOf(VIBRATION, settings),
  });
}

/** Renders a cue as sound, vibration and, for a win, confetti. */
export function play(cue: Cue, step?: number): void {
  sound.play(cue, step);
  if (cue === 'win') celebrate();
}
