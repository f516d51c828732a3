import './level-list.css';
import type { Page } from '../../core/view.ts';
import { aside, link, noticeCard, section } from '../../ui/controls.ts';
import { html, refill, setOptionalText } from '../../ui/dom.ts';
import { defineView, viewData } from '../../ui/view.ts';
import { messages } from './messages.ts';
import { bestAt, nextLevel, type Tally } from './rules/scoring.ts';
import { stars } from './stars.ts';

const PER_PAGE = 60;
const text = messages.list;

function levelLink(tally: Tally, level: number, next: number): HTMLElement {
  const isNext = level >= next;
  const caption = isNext ? html('small', {}, text.next) : stars(bestAt(tally, level).stars);
  const name = [
    html('span', { class: 'unseen' }, `${messages.figures.level} `),
    String(level),
    caption,
  ];
  return html('li', {}, link(isNext ? 'next' : '', isNext ? 'wheel' : `wheel/${level}`, ...name));
}

/** Every level reached, with its stars. Any can be played again. */
class InkLevelList extends HTMLElement {
  readonly #notice = noticeCard();
  readonly #range = html('select', { class: 'field', 'aria-label': text.range });
  readonly #levels = html('ol', { class: 'level-list' });

  connectedCallback(): void {
    this.replaceChildren(
      this.#notice,
      section(text.heading, this.#range, this.#levels, aside(text.note)),
    );
  }

  show({ tally, notice }: { tally: Tally; notice: string | undefined }): void {
    setOptionalText(this.#notice, notice);
    const last = Math.max(1, nextLevel(tally));
    const firsts = Array.from(
      { length: Math.ceil(last / PER_PAGE) },
      (_, page) => page * PER_PAGE + 1,
    );
    refill(
      this.#range,
      ...firsts
        .reverse()
        .map((first) =>
          html('option', { value: first }, text.span(first, Math.min(last, first + PER_PAGE - 1))),
        ),
    );
    this.#range.hidden = last <= PER_PAGE;
    const draw = (): void => {
      const first = Number(this.#range.value);
      const length = Math.min(PER_PAGE, last - first + 1);
      refill(
        this.#levels,
        ...Array.from({ length }, (_, index) => levelLink(tally, first + index, last)),
      );
    };
    this.#range.onchange = draw;
    draw();
  }
}

defineView('ink-level-list', InkLevelList);

export function levelListPage(tally: Tally, notice: string | undefined): Page {
  return { heading: messages.levels, view: viewData(InkLevelList, { tally, notice }) };
}
