export interface Draft {
  name: string;
  text: string;
}

/** The new list being typed or imported. It outlasts the editor, so that a slip of Back loses nothing. */
export const unsaved: Draft = { name: '', text: '' };
