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
  step,
  tiny,
  wash,
  wings,
  type Scene,
} from '../marks.ts';
import { fence, flowers, poplar, sheep, tree, tufts, walker } from '../motifs.ts';

const SPOTS = [
  [-14, -24],
  [-6, -38],
  [7, -33],
  [13, -22],
  [-6, -29],
  [14, -33],
  [3, -42],
] as const;
const apples = tiny('fruit', SPOTS.map(([x, y]) => oval(x, y, 1.6)).join(''));
const blossom = brush(
  'white',
  1.3,
  SPOTS.map(([x, y]) => `M${x} ${y - 1}h.1m1 .8h.1m-.5 1.2h.1m-1.4 0h.1m-.5-1.2h.1`).join(''),
);
const appleTree = group(tree(), only(['summer', 'autumn'], apples), only(['spring'], blossom));
const barn = group(
  ink('red', 'M-22 0v-24l7-15l15-8l15 8l7 15v24z'),
  ink('slate', 'M-26-22l9-19l17-9l17 9l9 19h-4l-8-16l-14-7l-14 7l-8 16z'),
  tiny('wall', box(-10, -19, 20, 19)),
  fine('M0-19v19M-10-19l10 19l10-19M-10 0l10-19l10 19M-16-22v22M16-22v22'),
  tiny('window', arch(-3.5, -36, 7, 10)),
);
const hive = group(
  line('M-5 0v-4M5 0v-4M-9-4h18'),
  ink('gold', 'M-7-4c-1-19 15-19 14 0z'),
  fine('M-7-8h14M-6-12h12M-4-15h8'),
  tiny('dark', arch(-1.5, -8, 3, 4)),
);
const hen = group(
  fine('M-1 0v-3M2 0v-3'),
  tiny('red', oval(4, -13, 1.6)),
  tiny('white', 'M-7-12l5 4h3c0-6 6-5 5-2l3 1l-3 1c0 8-13 7-13-4z'),
);
const barrow = group(
  tiny(
    'fruit',
    row(4, (i) => oval(i * 5 - 7, -15, 2.6)) + row(3, (i) => oval(i * 5 - 4.5, -19, 2.6)),
  ),
  ink('blue', 'M-12-14h25l-5 9h-15z'),
  line('M12-12l11-3M7-5l2 5'),
  ink('wood', oval(-8, -4, 4)),
);

export const scene: Scene = {
  sun: [128, 46],
  pieces: [
    step(2, wash('far', rolling(84, 96, 80, 92, 76)), wash('hill', rolling(104, 108, 94, 100))),
    step(1, tiny('land', rolling(124, 118, 114, 106)), tiny('grass', rolling(156, 170, 174, 160))),
    step(
      9,
      tiny(
        'sand',
        'M306 112c-20 18-118 20-132 48s-30 70-60 170h90c-14-90-10-140 4-162s100-32 112-56z',
      ),
    ),
    step(
      7,
      at(356, 122, 0.55, appleTree),
      ...[112, 138, 164, 190, 216, 242].map((x, i) => at(x, 122 - i * 1.5, 0.5, appleTree)),
      wings(124, 0.7, appleTree),
    ),
    step(
      6,
      ink('stone', arch(334, 50, 19, 60)),
      tiny('slate', 'M333 61c0-16 21-16 21 0z'),
      fine('M334 74q9 3 19 0M334 86q9 3 19 0M334 98q9 3 19 0'),
    ),
    step(4, at(312, 112, 1, barn)),
    step(
      20,
      at(312, 62, 1, line('M0 0v-10M-7-5h14l-3-2', 0.8), at(0, -8, 0.9, hen)),
      at(274, 114, 0.7, poplar),
    ),
    step(
      8,
      at(336, 246, 0.9, appleTree),
      at(106, 146, 0.9, appleTree),
      at(152, 138, 0.7, appleTree),
      wings(170, 1.3, appleTree),
    ),
    step(3, at(40, 158, 2.3, appleTree)),
    step(
      11,
      brush('wood', 1.8, 'M14 164l14-54M24 165l13-53'),
      fine('M14 164l14-54M24 165l13-53'),
      line(row(6, (i) => `M${16 + i * 2} ${157 - i * 8}l10 1`)),
    ),
    step(12, line('M58 122v25M69 122v25', 0.7), ink('red', box(55, 147, 17, 3))),
    step(13, at(300, 134, 1, fence(8))),
    step(
      14,
      at(320, 164, 1.1, hive),
      at(343, 168, 1.2, hive),
      fine('M322 142q4-8 9-3t8-2'),
      tiny('gold', oval(341, 137, 2, 1.4)),
    ),
    step(16, at(42, 190, 1.1, barrow)),
    step(17, at(250, 172, 1.2, sheep), at(278, 160, -1, sheep), at(318, 190, -1.2, sheep)),
    step(
      18,
      at(118, 184, 1.1, hen),
      at(138, 190, -0.9, hen),
      at(12, 184, 1, hen),
      at(206, 152, 1.1, walker('blue')),
    ),
    step(
      19,
      tufts(176),
      at(88, 196, 1, flowers('white')),
      at(346, 198, 1, flowers()),
      at(22, 228, 1.2, flowers('gold')),
      wings(230, 1.2, flowers()),
    ),
  ],
};
