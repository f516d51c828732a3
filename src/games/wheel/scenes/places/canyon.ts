import {
  at,
  box,
  brush,
  fine,
  group,
  ink,
  line,
  only,
  oval,
  rolling,
  row,
  shade,
  step,
  strew,
  tiny,
  wash,
  wings,
  type Scene,
} from '../marks.ts';
import { campfire, rock, walker } from '../motifs.ts';

const butte = group(
  ink('clay', 'M-48 0q18-10 24-28l3-48l8-4h18l3 6l2 24l4 0l1-20h6l3 42q6 18 26 28z'),
  shade('M0-80h5l3 6l2 24h4l1-20h6l3 42q6 18 26 28h-36l-10-28z'),
  brush('sand', 1.6, 'M-23-32l46 1M-28-20l55 1'),
  fine('M-14-74v22M-6-66l-1 26M-17-46v10M-22-12l-6 8M4-14l3 9'),
);
const stoneArch = group(
  ink(
    'clay',
    'M-50 0l9-16l2-26l5-18l12-12l20-5l24 2l13 10l5 22l1 25l9 18h-32l2-18q0-34-18-37q-21 4-20 37l2 18z',
  ),
  shade('M18-40l4-35l13 10l5 22l1 25l9 18h-32l2-18z'),
  brush('sand', 1.6, 'M-37-30h17M-39-19h19M21-30h18M21-19h20'),
  fine('M-28-58q10-12 30-11M-30-48v10M30-52v12'),
);
const cactus = group(
  ink(
    'pine',
    'M-4 0v-16q-12 0-12-10v-10q3.5-5 7 0v9q0 4 5 4v-24q4.5-7 9 0v17q5 0 5-4v-8q3.5-5 7 0v9q0 10-12 10v23z',
  ),
  fine('M.5-45v41M-12.5-34v9M13.5-40v8'),
  only(['spring', 'summer'], tiny('pink', oval(0.5, -51, 2.4) + oval(13.5, -45, 2))),
);
const pear = group(
  tiny('pine', oval(-6, -13, 3.5, 4.5) + oval(6, -14, 4, 5) + oval(0, -6, 5, 6)),
  tiny('red', oval(7, -20, 1.6) + oval(-7, -18, 1.4)),
);
const coyote = ink(
  'rock',
  'M-8 0q-10 1-13-6q6 2 11 1q1-9 8-13l-1-4l-4-2l5-2l8-7l1 2l-2 3l3-1l-2 7q2 6 0 11l1 11z',
);
const wagon = group(
  ink('white', 'M-19-16l-3-17q11 2 22 0q11 2 22 0l-3 17z'),
  fine('M-10-16l-1-16M0-16v-17M10-16l1-16'),
  ink('blue', box(-20, -16, 40, 8)),
  line('M20-10l14 8'),
  ...[-12, 12].map((x) =>
    at(x, -7, 1, ink('sand', oval(0, 0, 7)), fine('M-7 0h14M0-7v14M-5-5l10 10M5-5l-10 10')),
  ),
);

export const scene: Scene = {
  sun: [214, 58],
  isDry: true,
  pieces: [
    step(
      2,
      wash(
        'far',
        'M-1440 126' +
          row(18, () => 'l16-10l3-16h36l4 16l20 8l22-4l3-22h12l3 20l14 2l2-8h26l19 14') +
          'v20H-1440z',
      ),
    ),
    step(
      1,
      tiny('sand', rolling(126, 124, 128, 124)),
      wash('dune', rolling(164, 176, 170, 160), 0.7),
    ),
    step(
      7,
      at(140, 130, 0.55, butte),
      at(244, 128, -0.38, butte),
      at(100, 128, 0.3, butte),
      wings(132, 0.9, butte),
    ),
    step(
      6,
      ink(
        'clay',
        'M-1440 196H-20l40 5l46-5l20-14l38-4l-8-12l40-8l-6-9l34-9l-4-9h26l-2 7l-16 9l32 7l-8 10l34 8l4 16l36 14l60 4l34-5H1800V330H-1440z',
      ),
      tiny(
        'dune',
        'M-1440 222H-20l44 4l52-6l22-18l40-8l-4-18l36-10l-6-12l26-12l2-11h6l-6 16l20 13l-6 12l28 12l2 22l44 24l64 4l36-4H1800V330H-1440z',
      ),
      fine(
        'M20 203v14M66 198l3 14M87 184l5 12M124 180l5 9M156 160l5 5M246 174l-7 9M250 190l-7 11M286 204l-3 16M346 208v16',
      ),
      shade(
        'M-20 196l40 5l46-5l20-14l38-4l-8-12l40-8l-6-9l34-9l-4-9h12l-2 11l-26 12l6 12l-36 10l4 18l-40 8l-22 18l-52 6l-44-4z',
      ),
    ),
    step(
      8,
      tiny(
        'water',
        'M194 131c0 14-26 20-16 32s-26 16-22 34s-40 40-190 46H-1440v26H0q150 0 190-30q50 34 190 32H1800v-26H370c-110 0-160-24-166-48s4-22-8-32s2-16 2-34z',
      ),
      brush('white', 1, 'M176 182h12M172 194h16M12 256h18M326 258h20'),
    ),
    step(3, at(44, 136, 1.15, butte)),
    step(4, at(314, 138, 1, stoneArch)),
    step(9, at(30, 186, 1.25, cactus)),
    step(11, at(342, 196, -0.95, cactus), at(100, 150, 0.5, cactus), wings(176, 1, cactus)),
    step(12, at(58, 194, 1, pear), at(314, 140, 0.7, pear), at(254, 154, 0.7, pear)),
    step(13, at(298, 174, 0.9, wagon)),
    step(14, at(304, 194, 1.1, campfire)),
    step(16, at(284, 196, 1.3, walker('red')), at(322, 196, 1.1, walker('white'))),
    step(
      17,
      at(70, 158, 1, fine(oval(0, -6, 7) + 'M-6-8q8-6 10 4q-8 4-8-6q10-2 6 10M-16-2h6M-18-6h7')),
      at(108, 168, 0.6, rock),
    ),
    step(18, fine(strew('h7m3 1h2', 136, 190, 22)), at(20, 238, 1, pear), at(338, 241, 0.9, rock)),
    step(
      19,
      at(
        100,
        46,
        1,
        tiny(
          'dark',
          'M0 0q-8-9-20-5l3 2l-2 1l4 1q7 0 12 4l-1 5h8l-1-5q5-4 12-4l4-1l-2-1l3-2q-12-4-20 5z',
        ),
        tiny('white', oval(0, -1, 2, 2.6)),
      ),
    ),
    step(20, at(318, 62.5, -0.9, coyote)),
  ],
};
