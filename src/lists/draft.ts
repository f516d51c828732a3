import type { Picture } from '../games/hangman/rules/rules.ts';

export interface Draft {
  name: string;
  text: string;
}

/** The new list being typed or imported. It outlasts the editor, so that a slip of Back loses nothing. */
export const unsaved: Draft = { name: '', text: '' };

interface ChallengeDraft {
  text: string;
  clue: string;
  isHidden: boolean;
  picture: Picture | undefined;
}

export const BLANK_CHALLENGE: Readonly<ChallengeDraft> = {
  text: '',
  clue: '',
  isHidden: false,
  picture: undefined,
};

/** The challenge being typed, which outlasts its form likewise. */
export const unsent: ChallengeDraft = { ...BLANK_CHALLENGE };
