import './rows.css';
import { spokenWord } from '../../core/wording.ts';
import { html, setAttributes } from '../../ui/dom.ts';
import { InkWord } from '../../ui/word.ts';
import { columnsOf } from './levels/columns.ts';
import { cellsOf } from './board.ts';
import { hintsFor, isFound, type State } from './rules/rules.ts';

/** In tile widths, as `rows.css` has it. */
const COLUMN_GAP = 0.4;

/** One word's tiles at the size of the text around it. */
export function rowOfTiles(length: number): InkWord {
  const tiles = new InkWord();
  tiles.className = 'row-tiles';
  tiles.style.setProperty('--length', String(length));
  return tiles;
}

/** The hidden words, in one or two columns. With `choose`, each row is a button. */
export class InkRows extends HTMLElement {
  readonly #choose: ((word: string) => void) | undefined;
  #rows = new Map<string, { row: HTMLElement; tiles: InkWord }>();
  #spoken: string[] = [];

  constructor(choose?: (word: string) => void) {
    super();
    this.#choose = choose;
  }

  get spoken(): readonly string[] {
    return this.#spoken;
  }

  show(state: State): void {
    const { words } = state.puzzle;
    if (words.join() !== [...this.#rows.keys()].join()) this.#build(words);
    this.#spoken = [...this.#rows].map(([word, { row, tiles }], index) => {
      const cells = cellsOf(state, word);
      const hasClue = hintsFor(state, word, 'clue') > 0 && !isFound(state, word);
      const label = `Row ${index + 1} of ${words.length}: ${spokenWord(cells)}`;
      tiles.show(cells);
      setAttributes(row, { 'data-clue': hasClue, 'aria-label': this.#choose && label });
      return label;
    });
  }

  rowOf(word: string): Element | undefined {
    return this.#rows.get(word)?.row;
  }

  #build(words: readonly string[]): void {
    this.#rows = new Map(
      words.map((word) => {
        const tiles = rowOfTiles(word.length);
        const row = html(this.#choose ? 'button' : 'div', { class: 'row' }, tiles);
        row.addEventListener('click', () => this.#choose?.(word));
        return [word, { row, tiles }];
      }),
    );
    const columns = columnsOf(words);
    const across = columns.reduce(
      (sum, c) => sum + Math.max(...c.map(({ length }) => length)) + COLUMN_GAP,
      0,
    );
    const grid = html(
      'div',
      { role: 'group', 'aria-label': 'Hidden words, in alphabetical order' },
      ...columns.map((column) =>
        html('div', {}, ...column.map((word) => this.#rows.get(word)?.row)),
      ),
    );
    grid.style.setProperty('--across', String(across));
    grid.style.setProperty('--down', String(columns[0]?.length ?? 1));
    this.replaceChildren(grid);
  }
}

customElements.define('ink-rows', InkRows);
