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
import { bush, cottage, duck, flag, flowers, grove, pine, reeds, tree, tufts } from '../motifs.ts';

const turret = (height: number, roof: Wash): Marks =>
  group(
    ink('wall', box(-9, -height, 18, height)),
    shade(box(3, -height, 6, height)),
    ink('stone', box(-11, -height - 4, 22, 6)),
    ink(roof, `M-13 ${-height - 4}q9-9 13-26q4 17 13 26z`),
    tiny('window', arch(-2.5, 7 - height, 5, 9)),
    fine('M-7-10h5M0-16h6M-6-22h4'),
  );
const battlement = (merlons: number, height: number): Marks =>
  ink('stone', `M0 0v${-height}${row(merlons, () => 'h5v4h4v-4')}h5v${height}z`);
const dragon = group(
  ink('gold', 'M2-5q-2-16 10-24q0 8 12 10q-6 2-5 8q-7-1-8 7z'),
  ink(
    'pine',
    'M-28-14q3-5 10-5l4-4l0 5q3 10 10 11q12-2 20 4q9 6 18-4l-2-2l8-3l-2 9l-2-2q-8 14-24 8l1 6h-5l-1-5h-7l-2 5h-4l0-7q-10-4-13-14z',
  ),
  fine('M12-28l-3 20M9-9l10-10'),
  line('M-19-15.500h.1', 1.6),
  tiny('light', 'M-31-13q-6-4-14 0l5 1l-4 5q9 0 13-6z'),
);
const knight = group(
  line('M-8 0l1-9M-4 0l-1-9M6 0v-9M10-1l-2-8M-10-16q-6 2-5 11'),
  ink('white', 'M4-17l6-9l2 1l6 7l-2 2l-4-2l-2 8z'),
  ink('blue', 'M-10-17h16l5 11h-22z'),
  tiny('rock', 'M-4-17v-9h6v9l1 7h-3z' + oval(-1, -29, 3)),
  tiny('red', 'M-1-32q-2-6-8-2z'),
  line('M3-18l5-24', 0.8),
  tiny('gold', 'M8-42l9 4l-10 2z'),
);

export const scene: Scene = {
  sun: [204, 56],
  pieces: [
    step(
      2,
      wash('far', rolling(96, 84, 104, 88, 106, 92)),
      wash('hill', rolling(118, 110, 120, 106)),
    ),
    step(
      1,
      tiny('land', rolling(126, 126, 142, 138, 120)),
      tiny('grass', rolling(190, 186, 192, 184)),
    ),
    step(
      9,
      tiny('water', 'M-60 156q100-12 180-4t112 12c20 14-60 18-120 14t-172-4q-20-9 0-18z'),
      brush('white', 1, 'M8 164h16M110 164h20M170 168h22'),
    ),
    step(7, at(58, 100, 1, turret(46, 'roof'))),
    step(
      6,
      at(28, 112, 1, battlement(5, 38)),
      tiny('window', arch(36, 84, 5, 9) + arch(50, 84, 5, 9) + arch(64, 84, 5, 9)),
    ),
    step(3, at(14, 136, 1, battlement(8, 32)), fine('M30 116h7M70 114h7M72 126h6M28 128h6')),
    step(4, at(16, 138, 1.05, turret(48, 'slate'))),
    step(
      8,
      at(92, 138, 1.05, turret(48, 'slate')),
      at(103, 137, 1, battlement(3, 22)),
      at(140, 140, 0.8, turret(34, 'roof')),
    ),
    step(
      11,
      ink('dark', arch(44, 114, 18, 22)),
      brush('gold', 0.7, 'M48 117v10M53 115v12M58 117v10M45 122h16'),
      tiny('sand', 'M42 176h28q8 20 60 50l-10 104h-50q10-100-28-154z'),
      ink('wood', 'M44 136h18l8 42h-28z'),
      fine(row(6, (i) => `M44 ${142 + i * 6}h${19 + i}`)),
    ),
    step(
      12,
      at(58, 24, 1, flag('gold')),
      at(16, 56, 1, flag()),
      at(92, 56, 1, flag()),
      tiny('red', 'M31 111h7v13l-3.5-3l-3.5 3zM68 111h7v13l-3.5-3l-3.5 3z'),
    ),
    step(
      13,
      at(340, 124, 1.1, pine),
      at(358, 128, 0.8, pine),
      at(316, 128, 0.9, tree()),
      at(182, 143, 0.6, tree()),
      wings(150, 1, grove),
    ),
    step(14, at(282, 134, 0.7, cottage()), at(252, 140, 0.6, cottage('slate'))),
    step(
      16,
      at(
        330,
        168,
        1,
        ink('white', 'M-17 0l2-17h30l2 17z'),
        wash('red', 'M-11-17h5l-1 17h-5zM6-17h5l1 17h-5z'),
        tiny('window', 'M-5 0l5-14l5 14z'),
        ink('red', 'M-18-17q12-4 18-15q6 11 18 15z'),
        at(0, -32, 0.8, flag('blue')),
      ),
    ),
    step(17, at(24, 170, 0.9, duck), at(150, 166, -0.9, duck), at(204, 182, 0.7, reeds)),
    step(18, at(302, 194, -1.05, knight)),
    step(
      19,
      tufts(194),
      at(18, 200, 1, flowers()),
      at(344, 200, 1, flowers('white')),
      at(20, 238, 1, bush()),
      at(340, 240, 1, bush('leaf')),
    ),
    step(20, at(312, 60, 1.1, dragon)),
  ],
};
