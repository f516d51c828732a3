import type { Wash } from '../colors.ts';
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
  shade,
  step,
  tiny,
  wash,
  wings,
  type Marks,
  type Scene,
} from '../marks.ts';
import { bush, grove, reeds, rock, tufts, walker, LEAFY } from '../motifs.ts';

const storey = group(
  ink('wall', box(-15, -16, 30, 16)),
  tiny('window', box(-5, -12, 10, 12)),
  brush('red', 2, 'M-12-14v13M12-14v13'),
  fine('M0-12v12M-5-6h10'),
  ink('slate', 'M-28-20q12 1 17-8h22q5 9 17 8q-2 5-8 5h-40q-6 0-8-5z'),
);
const maple = group(
  ink(
    'wood',
    'M-6 0c8-20-6-34 2-52l-14-16l3-2l14 12l6-22h4l-3 24l24-10l1 3l-25 15c-4 16 8 28 2 48z',
  ),
  ...(
    [
      [-18, -66, 1.5],
      [32, -62, 1.4],
      [8, -80, 2],
    ] as const
  ).map(([x, y, size]) => at(x, y, size, bush('leaf'))),
);
const lily = group(
  tiny('pine', 'M0 0l9 2c-6 4-20 2-20-2s18-6 21-1z'),
  only(LEAFY, tiny('pink', 'M-2-1q-6-1-6-6l4 2l2-5l2 5l4-2q0 5-6 6z')),
);
const koi = (scales: Wash): Marks =>
  group(
    tiny(scales, 'M12 0c-2-6-14-5-20 0l-7-4l2 5l-2 5l7-4c8 3 18 3 20-2zM3 3l-4 4v-4z'),
    wash('white', oval(1, -1, 3, 2)),
    line('M9-1h.1'),
  );
const stoneLantern = group(
  ink('stone', 'M-7 0l4-4v-9h-5v-3h16v3h-5v9l4 4z'),
  wash('light', oval(0, -20, 11), 0.25),
  ink('light', box(-4.5, -24, 9, 8)),
  ink('stone', 'M-11-24q8-2 11-8q3 6 11 8z'),
);
const heron = group(
  line('M0 0v-16M3-16l4 6l-6 2', 0.8),
  tiny('gold', 'M9-40l10 2l-10 1z'),
  ink('white', 'M-12-16q4-11 15-10c5-3-3-9 1-14q5-3 6 2l-3 2c4 8 6 21-19 20z'),
  tiny('rock', 'M-12-16q5-9 14-8q0 7-14 8z'),
);
const lantern = group(
  fine('M0 0v6'),
  wash('light', oval(0, 11, 9), 0.3),
  tiny('red', oval(0, 11, 4.5, 5)),
  fine('M0 6v14'),
);

export const scene: Scene = {
  sun: [236, 46],
  pieces: [
    step(
      2,
      wash('far', 'M70 124q60-20 88-66h20q30 46 96 66z' + rolling(112, 104, 120, 116, 102)),
      wash('white', 'M158 58h20l12 16l-10-3l-5 7l-7-7l-8 6l-4-6l-9 3z'),
    ),
    step(
      1,
      tiny('land', rolling(124, 120, 126, 122)),
      tiny(
        'water',
        'M-30 176c10-30 90-20 150-32s90-14 130 0s140 4 150 40s-60 110-220 116s-230-70-210-124z',
      ),
    ),
    step(
      11,
      at(100, 130, 1, bush('pine')),
      at(120, 131, 0.7, bush('pink')),
      at(262, 130, 1.1, bush()),
      at(356, 134, 1, bush('pine')),
      wings(150, 1.1, grove),
    ),
    step(3, ink('stone', box(294, 128, 48, 6)), at(318, 128, 1.15, storey)),
    step(6, at(318, 97, 0.95, storey)),
    step(
      7,
      at(318, 71, 0.75, storey),
      line('M318 50v-16M315 45h6M316 41h4'),
      tiny('gold', oval(318, 33, 2)),
    ),
    step(4, at(32, 146, 1.15, maple)),
    step(
      8,
      shade('M128 158q54 24 108 0q-54 10-108 0z'),
      ink('red', 'M122 150q60-40 120 0h-12q-48-26-96 0z'),
      brush('red', 2, 'M123 138q59-40 118 0'),
      line('M123 150v-14M146 138v-13M170 131v-14M194 131v-14M218 138v-13M241 150v-14'),
      at(282, 140, 0.8, rock),
    ),
    step(9, at(64, 152, 1, stoneLantern)),
    step(12, at(12, 162, 1.1, rock), at(90, 153, 0.7, rock), at(346, 158, 1, rock)),
    step(
      13,
      at(28, 186, 1.2, lily),
      at(52, 196, 0.9, lily),
      at(120, 176, 1, lily),
      at(26, 226, 1.2, lily),
    ),
    step(
      14,
      at(352, 200, -1.2, reeds),
      at(4, 204, 1.1, reeds),
      at(270, 190, 1.1, lily),
      at(334, 228, -1, lily),
    ),
    step(
      16,
      at(168, 184, 1.1, koi('red')),
      at(212, 174, -0.9, koi('gold')),
      at(42, 172, 0.8, koi('gold')),
    ),
    step(17, at(316, 184, -1.1, heron), fine('M304 184q12 4 24 0')),
    step(
      18,
      at(182, 130, 1.1, walker('blue')),
      tiny('pink', 'M174 111q8-11 19-1z'),
      brush('white', 1, 'M76 180h16M230 186h14M140 194h12M10 208h14M324 208h16'),
      tufts(290),
    ),
    step(
      19,
      at(80, 106, 1, tiny('white', 'M0 0q-9-9-8-1zM0 0q9-9 8-1z'), brush('blue', 1.5, 'M0-3v11')),
      at(272, 96, 0.8, tiny('white', 'M0 0q-9-9-8-1zM0 0q9-9 8-1z'), brush('red', 1.5, 'M0-3v11')),
    ),
    step(
      20,
      at(6, 70, 1, lantern),
      at(60, 75, 1, lantern),
      at(80, 75, 1, lantern),
      at(288, 106, 0.8, lantern),
      at(348, 106, 0.8, lantern),
    ),
  ],
};
