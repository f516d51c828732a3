import './level-list.css';
import type { Page, Surroundings } from '../../core/game.ts';
import { formatNumber } from '../../core/wording.ts';
import { link, noticeCard, section } from '../../ui/controls.ts';
import { fill, html } from '../../ui/dom.ts';
import { bestAt, nextLevel, type Tally } from './rules/scoring.ts';
import { stars } from './stars.ts';

const PER_PAGE = 60;

function levelLink(tally: Tally, level: number): HTMLElement {
  const isNext = level >= nextLevel(tally);
  const caption = isNext ? html('small', {}, 'Next') : stars(bestAt(tally, level).stars);
  const name = [html('span', { class: 'unseen' }, 'Level '), String(level), caption];
  return html('li', {}, link(isNext ? 'next' : '', isNext ? 'wheel' : `wheel/${level}`, ...name));
}

/** Every level reached, with its stars. Any can be played again. */
export class InkLevelList extends HTMLElement implements Page<Tally> {
  readonly heading = 'Levels';
  readonly #range = html('select', { class: 'field', 'aria-label': 'Levels to show' });
  readonly #levels = html('ol', { class: 'level-list' });
  #drawn: Tally | undefined;

  constructor(notice?: string) {
    super();
    this.append(...noticeCard(notice));
    const note = html('p', { class: 'soft' }, 'A replay can only raise a level’s stars and score.');
    this.append(section('Play any again', this.#range, this.#levels, note));
  }

  show({ summary: { tally } }: Surroundings<Tally>): void {
    if (tally === this.#drawn) return;
    this.#drawn = tally;
    fill(this.#range);
    const last = Math.max(1, nextLevel(tally));
    for (let first = 1; first <= last; first += PER_PAGE) {
      const text = `${formatNumber(first)} to ${formatNumber(Math.min(last, first + PER_PAGE - 1))}`;
      this.#range.prepend(html('option', { value: first }, text));
    }
    const draw = (): void => {
      const first = Number(this.#range.value);
      const length = Math.min(PER_PAGE, last - first + 1);
      fill(this.#levels, ...Array.from({ length }, (_, index) => levelLink(tally, first + index)));
    };
    this.#range.selectedIndex = 0;
    this.#range.hidden = last <= PER_PAGE;
    this.#range.onchange = draw;
    draw();
  }
}

customElements.define('ink-level-list', InkLevelList);
