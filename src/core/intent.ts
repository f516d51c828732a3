import type { SettingValue } from './settings.ts';

/** Something the player did to a round, such as `{ kind: 'letter', value: 'e' }`. */
export interface Input {
  readonly kind: string;
  readonly value?: string;
}

/** A kind of feedback, which the app renders as sound and vibration. */
export type Cue = 'hit' | 'miss' | 'step' | 'found' | 'bonus' | 'refused' | 'win' | 'loss';

export interface Report {
  readonly cue?: Cue | undefined;
  /** The one announcement for a move. */
  readonly text: string;
}

interface DocumentContent {
  readonly name: string;
  readonly body: unknown;
  /** Given only to bring a document back as it was. */
  readonly edited?: number;
}

/** What an element may ask of the app. Elements never navigate or store anything themselves. */
export type Intent =
  | { type: 'input'; input: Input }
  | { type: 'next'; choice?: string }
  | { type: 'go'; route: readonly string[]; replaces?: boolean; choice?: string }
  | { type: 'back' }
  | { type: 'retry' }
  | { type: 'set'; key: string; value: SettingValue }
  | { type: 'turn'; page: number }
  | { type: 'note'; roundId: string; key: string; value: unknown }
  | { type: 'keep'; id: string; content: DocumentContent | undefined }
  | { type: 'share'; text: string; route: readonly string[]; withCode?: boolean }
  | { type: 'download'; file: File }
  | { type: 'install' }
  | { type: 'cue'; cue: Cue; step?: number }
  | { type: 'say'; text: string };
