import { expect } from 'chai';
import { DRAWINGS } from '../../src/app/milestones/drawings.ts';
import { svg } from '../../src/ui/dom.ts';
import { mount } from './support.ts';

describe('milestone drawings', () => {
  it('each fill most of their sheet, and stay on it', () => {
    for (const [id, { ink }] of Object.entries(DRAWINGS)) {
      const path = svg('path', { d: ink });
      mount(svg('svg', {}, path));
      const { x, y, width, height } = path.getBBox();
      expect(Math.min(x, y), id).to.be.at.least(1);
      expect(Math.max(x + width, y + height), id).to.be.at.most(63);
      expect(Math.max(width, height), id).to.be.at.least(44);
    }
  });
});
