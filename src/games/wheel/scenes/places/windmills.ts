import type { Wash } from '../colors.ts';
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
  rolling,
  row,
  shade,
  step,
  tiny,
  wash,
  wings,
  type Marks,
  type Scene,
  strew,
} from '../marks.ts';
import { cottage, duck, fence, grove, poplar, reeds, sailboat, tufts, LEAFY } from '../motifs.ts';

const mill = (body: Wash): Marks =>
  group(
    ink(body, 'M-18 0q7-24 9-52h18q2 28 9 52z'),
    shade('M3-52h6q2 28 9 52h-11z'),
    ink('roof', 'M-11-52q1-12 11-14q10 2 11 14z'),
    tiny('blue', arch(-4, -12, 8, 12)),
    tiny('window', arch(-2.5, -36, 5, 8)),
    fine('M-21-17h42M-21-21h42' + row(7, (i) => `M${i * 7 - 21}-21v4`)),
  );
const sails = group(
  tiny(
    'white',
    'M6-6l24-24l7 7l-24 24zM6 6l24 24l-7 7l-24-24zM-6 6l-24 24l-7-7l24-24zM-6-6l-24-24l7-7l24 24z',
  ),
  fine(
    row(3, (i) => {
      const d = 12 + i * 6;
      return `M${d} ${-d}l7 7M${d} ${d}l-7 7M${-d} ${d}l-7-7M${-d} ${-d}l7-7`;
    }),
  ),
  line('M-32-32l64 64M32-32l-64 64'),
  ink('gold', oval(0, 0, 2.6)),
);
const windmill = group(mill('wall'), at(0, -54, 1, sails));
const tulip = (petals: Wash): Marks =>
  only(
    LEAFY,
    tiny('pine', 'M0 0q-7-3-6-11q5 3 6 11q1-7 6-9q0 7-6 9z'),
    line('M0 0v-14', 0.8),
    tiny(petals, 'M-3.5-21l2 2l1.5-3l1.5 3l2-2c2 10-9 10-7 0z'),
  );
const bed = (bloom: Wash, path: string): Marks =>
  group(only(LEAFY, tiny(bloom, path)), only(['winter'], tiny('far', path)));
const bicycle = group(
  line(oval(-9, -6, 6) + oval(10, -6, 6), 0.9),
  brush('dark', 1.5, 'M-9-6l5-9h11l-7 9zM0-6l-5-12M10-6l-4-14'),
  line('M-8-18h5M6-20h-4'),
  tiny('wood', box(8, -19, 7, 5)),
);
const cow = group(
  line('M-8 0v-6M-5 0v-6M5 0v-6M8 0v-6M-10-14q-3 2-3 8'),
  ink('white', 'M-10-16h19q3 5 0 11h-18q-3-5-1-11z'),
  wash('dark', 'M-7-16h7q0 6-4 5t-3-5z' + oval(4, -8, 3, 2.4)),
  tiny('white', 'M8-20l2 2h4l2-2l-1 9h-6z'),
  tiny('pink', oval(12, -11, 3.4, 2.2)),
  line('M10.5-15h.1M13.5-15h.1'),
);

export const scene: Scene = {
  sun: [132, 58],
  pieces: [
    step(
      2,
      wash(
        'far',
        'M-1440 122' +
          row(36, () => 'c0-14 18-14 20-6c4-14 24-12 26 2l20 0c2-10 20-10 24 4') +
          'v20H-1440z',
      ),
    ),
    step(1, tiny('land', rolling(122, 122)), wash('grass', rolling(150, 146, 152, 148))),
    step(
      6,
      tiny('water', 'M176 122h16q10 30 56 78l90 130h-290l76-130q44-44 52-78z'),
      brush('white', 1, 'M176 140h12M160 186h20M196 192h18'),
      at(292, 126, 0.55, cottage('slate')),
    ),
    step(
      7,
      bed('red', 'M-1440 140H0q80-8 162-10l-5 7Q80 148 0 160H-1440z'),
      bed('gold', 'M-1440 170H0q80-16 155-29l-7 9Q70 176 0 194H-1440z'),
      bed('pink', 'M-1440 206H0q70-24 145-52l-9 11Q60 214 0 240H-1440z'),
    ),
    step(
      8,
      bed('pink', 'M1800 140H360q-80-8-154-10l5 7Q280 148 360 160H1800z'),
      bed('red', 'M1800 170H360q-80-16-147-29l6 9Q290 176 360 194H1800z'),
      bed('gold', 'M1800 206H360q-70-24-138-52l9 11Q300 214 360 240H1800z'),
      only(LEAFY, brush('white', 1.4, strew('h.1', 142, 236, 3))),
    ),
    step(9, at(236, 123, 0.45, windmill), at(104, 123, 0.3, windmill), wings(128, 0.8, windmill)),
    step(
      11,
      at(84, 126, 0.7, poplar),
      at(6, 130, 0.9, poplar),
      at(270, 125, 0.6, poplar),
      at(356, 130, 0.9, poplar),
      wings(126, 0.7, grove),
    ),
    step(3, at(46, 138, 1.3, mill('clay'))),
    step(4, at(46, 68, 1.2, sails)),
    step(12, at(322, 134, 1, mill('wall'))),
    step(20, at(322, 80, 0.95, sails)),
    step(
      13,
      ink('white', 'M146 156q38-20 78 0v5q-40-19-78 0z'),
      fine('M146 147q38-20 78 0M146 147v9M162 141v9M177 137v10M193 137v10M208 141v9M224 147v9'),
      at(78, 138, 0.7, cottage()),
    ),
    step(14, at(186, 188, 0.7, sailboat()), at(306, 148, 0.7, fence(7))),
    step(16, at(330, 172, -1.1, cow)),
    step(17, at(38, 176, 1.1, bicycle)),
    step(
      18,
      at(12, 200, 1.1, tulip('red')),
      at(28, 204, 1, tulip('white')),
      at(46, 202, 1.1, tulip('gold')),
      at(112, 198, 0.9, reeds),
      at(10, 236, 1, reeds),
    ),
    step(
      19,
      at(350, 202, 1.1, tulip('white')),
      at(333, 205, 1, tulip('red')),
      at(316, 203, 1.1, tulip('pink')),
      at(220, 192, -0.8, duck),
      at(348, 238, -1, reeds),
      tufts(250),
    ),
  ],
};
