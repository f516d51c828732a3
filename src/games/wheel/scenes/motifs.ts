// Things that several scenes share. Each stands on its origin.

import type { Wash } from './colors.ts';
import {
  arch,
  at,
  box,
  brush,
  fine,
  group,
  ink,
  line,
  only,
  oval,
  row,
  shade,
  strew,
  tiny,
  wash,
  type Marks,
} from './marks.ts';

/** The seasons in which things flower. */
export const LEAFY = ['spring', 'summer', 'autumn'] as const;

export const tree = (crown: Wash = 'leaf'): Marks =>
  group(
    shade(oval(2, 0, 13, 2)),
    ink('wood', 'M-3.5 0q2-8 1-18h5q-1 10 1 18z'),
    ink(
      crown,
      'M-12-16c-10 0-13-11-6-16c-3-9 6-15 12-12c4-7 16-5 17 3c9 0 13 9 8 14c4 7-3 14-10 11c-5 4-16 4-21 0z',
    ),
    shade('M-12-16c14 0 26-4 31-11c4 7-3 14-10 11c-5 4-16 4-21 0z'),
    fine('M0-13v-12M0-18l-5-5M0-21l5-6M-13-31q1-4 5-4M3-38q4-1 5 3M10-27q3 0 4-3'),
  );

export const pine = group(
  ink('wood', box(-1.5, -7, 3, 7)),
  ink(
    'pine',
    'M0-46q3 9 9 15l-4 0q3 8 9 12l-5 0q3 8 9 12q-18 4-36 0q6-4 9-12l-5 0q6-4 9-12l-4 0q6-6 9-15z',
  ),
  shade('M0-46q3 9 9 15h-4q3 8 9 12h-5q3 8 9 12q-8 2-15 2z'),
  only(
    ['winter'],
    wash(
      'white',
      'M0-44l6 11l-4-1l-2 2l-3-2l-3 1zM-5-28l5 2l5-2l5 7l-6-1l-4 2l-4-2l-6 1zM-9-16l9 2l9-2l4 7l-8-2l-5 2l-6-2l-7 2z',
    ),
  ),
);

export const poplar = group(
  ink('bush', 'M0-6c-11-2-8-26 0-40c8 14 11 38 0 40z'),
  shade('M0-6c5-8 4-26 0-40c8 14 11 38 0 40z'),
  line('M0 0v-20M0-12l-3-4', 0.8),
);

export const bush = (leaves: Wash = 'bush'): Marks =>
  group(
    ink(leaves, 'M-14 0c-4-6 1-11 6-9c1-8 13-8 15-1c7-2 11 6 7 10z'),
    fine('M-7-4q2-2 4 0M2-6q2-2 4 1'),
  );

export const cottage = (roof: Wash = 'roof', wall: Wash = 'wall'): Marks =>
  group(
    ink('stone', box(7, -30, 4, 9)),
    ink(wall, 'M-18 0v-14l8-12l8 12h21v14z'),
    shade(box(-2, -14, 21, 14)),
    ink(roof, 'M-10-26h23l8 13h-23z'),
    line('M-20-12l10-14'),
    tiny('blue', arch(-13, -9, 6, 9)),
    tiny('window', box(2, -10, 4, 5) + box(11, -10, 4, 5) + oval(-10, -16, 1.7)),
  );

/** A narrow town house, 22 wide. */
export const townHouse = (wall: Wash, floors: number, roof: Wash = 'roof'): Marks => {
  const eaves = -floors * 11 - 13;
  return group(
    ink(wall, box(-11, eaves, 22, -eaves)),
    shade(box(-11, eaves, 22, 3)),
    ink(roof, `M-13 ${eaves}l13-15l13 15z`),
    tiny(
      'window',
      row(
        floors,
        (floor) => box(-7, -20 - floor * 11, 4.5, 6) + box(2.5, -20 - floor * 11, 4.5, 6),
      ) + oval(0, eaves - 5, 2),
    ),
    tiny('wood', arch(-3, -9, 6, 9)),
  );
};

export const sailboat = (sail: Wash = 'red'): Marks =>
  group(
    shade(oval(0, 1, 20, 2)),
    ink('white', 'M-1-46q-6 22-18 35h18z'),
    ink(sail, 'M2-41q14 14 15 30h-15z'),
    line('M0-7v-43'),
    tiny('gold', 'M0-50l8 2l-8 3z'),
    ink('wood', 'M-21-8q21 2 43-1q-3 7-9 9h-27q-5-2-7-8z'),
  );

export const sheep = group(
  line('M-4 0v-4M4 0v-4'),
  tiny('white', 'M-6-4c-4-1-4-6 0-7c1-3 5-3 6-1c3-2 6 0 6 2c3 2 2 6-1 6c-3 2-8 2-11 0z'),
  tiny('dark', oval(8, -9, 2.8, 2.2) + 'M6-11l-2-1l1 3z'),
);

export const duck = group(
  tiny('gold', 'M7-9l4 1l-4 1.500z'),
  tiny('white', 'M-8-6q5 2 10 1c-2-8 8-8 5-1q2 6-4 6h-6q-4-1-5-6z'),
  fine('M-4-3q3 2 5 0M-11 1.500h20M5-8.500h.1'),
);

export const rock = group(ink('rock', 'M-12 0l3-8l8-4l9 4l4 8z'), shade('M-1-12l9 4l4 8h-10l1-6z'));

export const flowers = (petals: Wash = 'red'): Marks =>
  only(
    LEAFY,
    fine('M0 0v-11M-1 0q-1-5-5-8M1 0q2-4 6-6'),
    tiny(petals, oval(0, -12, 2.2) + oval(-6, -8, 1.9) + oval(7, -7, 1.9)),
  );

export const reeds = group(
  line('M0 0q-1-14 1-28M3 0q2-12 6-21M-3 0q-1-10-7-17M5 0q3-7 9-10', 0.8),
  tiny('wood', oval(0.5, -23, 1.6, 4.5) + oval(8, -18, 1.5, 3.5)),
);

export const fence = (posts: number): Marks =>
  group(
    line(`M-3-7h${posts * 9 - 3}M-3-3h${posts * 9 - 3}`, 0.8),
    tiny(
      'wall',
      row(posts, (post) => `M${post * 9 - 1} 0v-9l1.3-2l1.3 2v9z`),
    ),
  );

export const walker = (coat: Wash = 'red'): Marks =>
  group(
    line('M-2 0l1-5M2.5 0l-1-5'),
    tiny(coat, 'M-3.5-5q0-8 3.5-8t3.5 8z'),
    tiny('wall', oval(0, -15, 2.3)),
    tiny('dark', 'M-2.6-14q-1-5 3-4.4q2 0 2.2 2.4q-3-1-5.2 2z'),
  );

export const flag = (cloth: Wash = 'red'): Marks =>
  group(line('M0 0v-11', 0.8), tiny(cloth, 'M0-11q3-1 5 1t6 1q-3 3-6 2t-5 1z'));

export const tent = (cloth: Wash = 'red'): Marks =>
  group(
    ink(cloth, 'M-8-20h20q4 12 12 20h-30z'),
    ink('wall', 'M-22 0q9-8 14-20q4 12 12 20z'),
    tiny('window', 'M-13 0q4-6 5-13q1 7 5 13z'),
    fine('M-8-20l-20 21M12-20l19 20'),
  );

export const campfire = group(
  wash('light', oval(0, -4, 12, 9), 0.25),
  tiny('light', 'M-4-2q-3-5 1-8l1 2q0-4 3-7q0 5 3 7t0 6z'),
  brush('wood', 2, 'M-6 0l12-3M6 0l-12-3'),
);

export const grove = group(at(-20, -2, 0.8, poplar), at(0, 0, 0.9, tree()), at(22, 3, 0.8, bush()));

export const tufts = (top: number): Marks => fine(strew('l-2-4m4 4v-5m2 5l2-3', top, 315, 13));

export const ripples = (top: number, bottom = 315): Marks =>
  group(
    brush('white', 1, strew('h11m3 0h3', top, bottom, 19)),
    fine(strew('q3-3 6 0q3 2 6-1', top + 1, bottom, 23)),
  );
