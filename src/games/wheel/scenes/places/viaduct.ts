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
} from '../marks.ts';
import {
  cottage,
  fence,
  flowers,
  grove,
  pine,
  rock,
  sailboat,
  sheep,
  tree,
  tufts,
  walker,
} from '../motifs.ts';

const wheels = (...centres: number[]): Marks =>
  tiny('dark', centres.map((x) => oval(x, -3, 3)).join(''));
const engine = group(
  ink('dark', 'M12-17l-2-8h8l-2 8z'),
  tiny('gold', arch(1, -21, 5, 6)),
  ink('pine', 'M-6-17h24q4 6 0 12h-24z'),
  ink('pine', box(-19, -23, 14, 18)),
  ink('dark', box(-21, -25, 18, 2.5)),
  tiny('window', box(-16, -20, 8, 7)),
  brush('gold', 1, 'M2-16v10M10-16v10'),
  tiny('red', 'M-20-7h40l5 6h-45z'),
  wheels(6, 14),
  ink('red', oval(-12, -5, 5)),
  tiny('light', oval(21, -13, 1.8)),
);
const carriage = (paint: Wash): Marks =>
  group(
    line('M-21-6h42'),
    ink(paint, box(-18, -19, 36, 15)),
    ink('white', 'M-19-19q19-6 38 0z'),
    tiny(
      'window',
      row(4, (i) => box(i * 8 - 14.5, -16, 5, 6)),
    ),
    wheels(-11, 11),
  );
const puff = tiny('white', 'M-8 4c-7-2-4-10 1-9c2-6 11-6 13 0c7 0 7 9 1 9c-4 4-11 4-15 0z');

export const scene: Scene = {
  sun: [104, 36],
  pieces: [
    step(
      2,
      wash('far', rolling(70, 58, 96, 72, 90, 62)),
      wash('hill', rolling(110, 124, 134, 118, 108)),
    ),
    step(1, tiny('land', rolling(142, 152, 154, 140)), tiny('grass', rolling(172, 190, 190, 172))),
    step(
      6,
      tiny(
        'water',
        'M172 153c-20 10 8 14-14 26s-40 40-60 151h150c-10-90-50-120-42-142s-24-24-16-35z',
      ),
      brush('white', 1, 'M168 180h16M160 192h22'),
      at(330, 226, 1, rock),
    ),
    step(
      3,
      ink('clay', `M-1440 86H1800V162${row(72, () => 'h-6l-1-46c0-22-31-22-31 0l-1 46h-6')}z`),
      shade('M-1440 86H1800v7H-1440z'),
    ),
    step(
      7,
      ink('stone', 'M-1440 84H1800v5H-1440z'),
      fine(
        row(
          32,
          (i) =>
            `M${i * 45 - 545} 116h10m-9 12h5m-1 10h5m-9 12h6M${i * 45 - 517.5} 94v5m-10-3l2 5m18-5l-2 5`,
        ),
      ),
    ),
    step(4, at(304, 84, 1.2, engine)),
    step(8, at(255, 84, 1.15, carriage('red')), at(208, 84, 1.15, carriage('gold'))),
    step(9, at(161, 84, 1.15, carriage('blue')), at(114, 84, 1.15, carriage('red'))),
    step(11, at(67, 84, 1.15, carriage('gold'))),
    step(
      12,
      line('M22 84v-34M18 84v-28M18 62h4M18 68h4M18 74h4M18 80h4', 0.9),
      tiny('red', box(22, 52, 14, 4.5)),
      tiny('light', oval(22, 60, 2.2)),
    ),
    step(
      13,
      at(10, 172, 1.25, pine),
      at(88, 176, 0.8, pine),
      wings(184, 1.2, pine, at(22, 4, 0.7, pine)),
    ),
    step(14, at(44, 182, 1, cottage('slate'))),
    step(16, at(342, 178, 1.2, tree()), at(282, 176, 0.8, tree('bush')), wings(196, 1, grove)),
    step(17, at(312, 192, -1, sheep), at(252, 190, 0.9, sheep), at(338, 198, 1, sheep)),
    step(18, at(8, 198, 1, fence(6)), at(124, 190, 1.1, walker(), line('M3-10l5-7', 0.8))),
    step(
      19,
      tufts(194),
      at(178, 176, 0.4, sailboat()),
      at(22, 234, 1.1, flowers()),
      at(96, 198, 0.9, flowers('white')),
    ),
    step(20, at(278, 44, 1.15, puff), at(301, 42, 0.9, puff), at(318, 47, 0.6, puff)),
  ],
};
