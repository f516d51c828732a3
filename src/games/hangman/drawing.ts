import './drawing.css';
import { setAttributes, svg } from '../../ui/dom.ts';
import { animate } from '../../ui/motion.ts';
import { defineView } from '../../ui/view.ts';
import { messages } from './messages.ts';
import { PICTURES } from './pictures.ts';
import { MOST_MISSES, type Picture } from './rules/rules.ts';

/** The picture that each miss takes one stage further. */
export class InkDrawing extends HTMLElement {
  #picture: Picture | undefined;
  #stage = 0;
  #paths: SVGPathElement[] = [];

  show({ picture, stage }: { picture: Picture; stage: number }): void {
    const isNextStage = picture === this.#picture && stage === this.#stage + 1;
    if (picture !== this.#picture) this.#build(picture);
    this.#stage = stage;
    setAttributes(this, {
      role: 'img',
      'aria-label': messages.drawing[picture](stage, MOST_MISSES),
      'data-picture': picture,
      'data-stage': stage,
    });

    PICTURES[picture].forEach(({ from = 0, until = Infinity, foreshadowed }, index) => {
      const path = this.#paths[index];
      if (!path) return;
      const isDrawn = stage >= from && stage < until;
      setAttributes(path, {
        'data-part': isDrawn ? 'drawn' : foreshadowed ? 'to-come' : 'absent',
        // Lets `ink` work without measuring the path, which would force a layout.
        pathLength: isDrawn && 1,
      });
      if (isNextStage && from === stage) ink(path);
    });
  }

  #build(picture: Picture): void {
    this.#picture = picture;
    this.#paths = PICTURES[picture].map(({ path, look }) => svg('path', { d: path, class: look }));
    this.replaceChildren(svg('svg', { viewBox: '0 0 200 200' }, ...this.#paths));
  }
}

/** Draws a stroke from end to end, as a pen would. */
function ink(path: SVGPathElement): void {
  animate(path, { strokeDasharray: ['0 1', '1 0'], fillOpacity: [0, 1] }, { duration: 380 });
}

defineView('ink-drawing', InkDrawing);
