import { type Cell, uncover, wordsOf } from '../core/letters.ts';
import { counted, spokenWord } from '../core/wording.ts';
import { html, setAttributes, setText } from './dom.ts';
import { InkTile } from './tile.ts';
import { MARK, tileSize } from './tile-fit.ts';

/** The last tile of a word starts to turn this long after the first. */
const TURN_SPREAD_MS = 110;

const isMark = ({ state, text }: Cell): boolean => state === 'given' && !/\d/.test(text);
const widthOf = (word: readonly Cell[]): number =>
  word.reduce((width, cell) => width + (isMark(cell) ? MARK : 1), 0);

/** A word or phrase on tiles, as large as fits the box that its style gives it. */
export class InkWord extends HTMLElement {
  #shape = '';
  #groups: HTMLElement[] = [];
  #labels: string[] = [];

  /** The letter tiles, in reading order. */
  get tiles(): InkTile[] {
    return [...this.querySelectorAll('ink-tile')].filter((tile) => tile instanceof InkTile);
  }

  /** How each word reads aloud. */
  get spoken(): readonly string[] {
    return this.#labels;
  }

  show(cells: readonly Cell[]): void {
    const words = wordsOf(cells);
    const shape = cells.map((cell) => (cell.state === 'given' ? cell.text : '\n')).join('');
    const isNew = shape !== this.#shape;
    if (isNew) this.#build(words);
    this.#shape = shape;

    const letters = cells.filter((cell) => cell.state !== 'given');
    this.tiles.forEach((tile, index) => {
      const cell = letters[index];
      if (cell) tile.show(cell, isNew ? undefined : (index / letters.length) * TURN_SPREAD_MS);
    });
    this.#labels = words.map((word, index) => {
      const place = words.length > 1 ? `Word ${index + 1} of ${words.length}, ` : '';
      const length = word.filter((cell) => cell.state !== 'given').length;
      return `${place}${counted(length, 'letter')}: ${spokenWord(word)}`;
    });
    this.#groups.forEach((group, index) => {
      setAttributes(group, { 'aria-label': this.#labels[index] });
    });
  }

  #build(words: readonly Cell[][]): void {
    this.#groups = words.map((word) =>
      html('span', { class: 'tiles', role: 'img' }, ...word.map(elementFor)),
    );
    const lines = html('span', { class: 'tile-lines' }, ...this.#groups);
    lines.style.setProperty('--fit', tileSize(words.map(widthOf)));
    this.translate = false;
    this.replaceChildren(lines);
  }
}

function elementFor(cell: Cell): HTMLElement {
  if (cell.state !== 'given') return new InkTile();
  const given = html('span', { class: isMark(cell) ? 'mark' : 'digit' });
  setText(given, cell.text);
  return given;
}

/** A board that never changes, for help, menus and history. */
export function staticWord(text: string, tried: string, rest?: Cell['state']): InkWord {
  const word = new InkWord();
  word.show(uncover(text, tried, rest));
  return word;
}

customElements.define('ink-word', InkWord);
