import { html } from './dom.ts';

export interface GuessMark {
  readonly text: string;
  readonly isHit: boolean;
  /** How it reads aloud, if that is not its text. */
  readonly name?: string;
}

export function letterMark(letter: string, isHit: boolean): GuessMark {
  return { text: letter.toUpperCase(), isHit };
}

/** The guesses of a round, in order, as a row of small discs. */
export function guessMarks(marks: readonly GuessMark[]): HTMLElement {
  const state = (mark: GuessMark): string => (mark.isHit ? 'hit' : 'miss');
  const names = marks.map((mark) => mark.name ?? `${mark.text} ${state(mark)}`);
  const label = marks.length > 0 ? `Guesses: ${names.join(', ')}` : 'No guesses';
  return html(
    'div',
    { class: 'guess-marks', role: 'img', 'aria-label': label, translate: 'no' },
    ...marks.map((mark) => html('span', { 'data-mark': state(mark) }, mark.text)),
  );
}
