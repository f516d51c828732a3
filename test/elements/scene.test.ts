import { expect } from 'chai';
import { InkScene } from '../../src/games/wheel/scenes/scene.ts';
import { pictureFile } from '../../src/games/wheel/scenes/share.ts';
import { mount } from './support.ts';

const stepsOf = (groups) => [...new Set([...groups].map((group) => Number(group.dataset.step)))];

async function shown(view) {
  const scene = new InkScene();
  mount(scene);
  await scene.show({ fit: 'card', ...view });
  return scene;
}

describe('<ink-scene>', () => {
  it('inks the levels won, and leaves the rest in pencil', async () => {
    const scene = await shown({ chapter: 1, inked: 3 });
    expect(stepsOf(scene.querySelectorAll('.inked'))).to.have.members([1, 2, 3]);
    expect(stepsOf(scene.querySelectorAll('.pencil'))).to.have.length(17);
    expect(scene.getAnimations({ subtree: true })).to.have.length(0);
  });

  it('animates only the piece just won, in place', async () => {
    const scene = await shown({ chapter: 1, inked: 3 });
    const path = scene.querySelector('path');
    await scene.show({ chapter: 1, inked: 4, fit: 'card' });
    const moving = scene.getAnimations({ subtree: true }).map(({ effect }) => effect.target);
    expect(stepsOf(moving)).to.deep.equal([4]);
    expect(scene.querySelector('path')).to.equal(path);
  });

  it('shows the last chapter asked for, whichever loads first', async () => {
    const scene = await shown({ chapter: 1, inked: 0 });
    await Promise.all([9, 1].map((chapter) => scene.show({ chapter, inked: 0, fit: 'card' })));
    expect(scene.dataset.chapter).to.equal('1');
  });
});

describe('a shared picture', () => {
  it('is a PNG of its own chapter', async () => {
    const [harbor, orchard] = await Promise.all([1, 2].map(pictureFile));
    const { width, height } = await createImageBitmap(harbor);
    expect([harbor.name, harbor.type]).to.deep.equal(['inkling-chapter-1.png', 'image/png']);
    expect([width, height]).to.deep.equal([1536, 1000]);
    expect(harbor.size).not.to.equal(orchard.size);
  });
});
