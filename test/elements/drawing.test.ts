import { expect } from 'chai';
import { InkDrawing } from '../../src/games/hangman/drawing.ts';
import { PICTURE_IDS } from '../../src/games/hangman/rules/rules.ts';
import { mount } from './support.ts';

describe('<ink-drawing>', () => {
  for (const picture of PICTURE_IDS) {
    it(`changes the ${picture} at each of eight misses`, () => {
      const drawing = new InkDrawing();
      mount(drawing);
      const stages = Array.from({ length: 9 }, (_, stage) => {
        drawing.show({ picture, stage });
        return [...drawing.querySelectorAll('[data-part=drawn]')]
          .map((p) => p.getAttribute('d'))
          .join();
      });
      expect(new Set(stages).size).to.equal(9);
      expect(drawing.ariaLabel).to.contain('8 of 8');
    });
  }
});
