import type { Wash } from '../colors.ts';
import {
  arch,
  at,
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
  type Marks,
  type Scene,
} from '../marks.ts';
import { bush, flowers, pine, rock, tufts } from '../motifs.ts';

const oak = (crown: Wash): Marks =>
  group(
    ink(
      'wood',
      'M-20 0q11-6 11-30v-40l-18-22l5-4l17 16l3-22h8l1 28l20-16l3 5l-21 23v32q0 24 13 30q-10 2-16-3q-6 6-12 0q-6 5-14 3z',
    ),
    shade('M3-70h6v40q0 24 13 30q-10 2-16-3z'),
    fine('M-4-12q2-10 0-20M3-24v-12M-5-62v8'),
    ink(
      crown,
      'M-34-84c-18 0-22-20-10-27c-4-16 14-26 25-19c8-14 30-12 35 1c16-4 28 9 22 21c14 8 8 28-8 26c-6 8-20 7-25 0c-10 7-32 6-39-2z',
    ),
    shade('M-34-84c30 2 62-6 72-24c14 8 8 28-8 26c-6 8-20 7-25 0c-10 7-32 6-39-2z'),
    fine('M-32-106q2-6 9-5M-8-120q6-4 11 1M14-108q7-2 9 4M-14-98q5 4 11 0'),
  );
const birch = group(
  ink('white', 'M-3 0l1-60h4l1 60z'),
  line('M-2-10h2M0-20h2M-2-31h2M0-41h2'),
  ink('bush', 'M0-48c-18 2-20-14-13-20c-3-20 26-22 26-1c8 8 3 23-13 21z'),
  fine('M0-48v-16M0-54l6-6'),
);
const antlers = line('M13-36q-5-5-4-13M10-42l-5-3M15-36q4-6 3-13M18-43l5-3', 0.9);
const deer = group(
  ink(
    'clay',
    'M-15-21q10-3 22-1l4-11l-4-4l6 1q4-1 10 5l-1 2l-6 1q0 9-5 14l-1 14h-2l-2-12q-8 1-14-1l-3 6l1 7h-2l-3-9q1-5-1-8l-3-5z',
  ),
  brush('white', 1.5, 'M-8-19h.1M-3-17h.1M2-19h.1'),
  line('M16-33h.1', 1.5),
);
const fox = group(
  ink('clay', 'M-4 0c-14 2-20-8-17-16q7 9 17 9z'),
  tiny('white', 'M-21-16q2 3 5 5l-4 4q-2-4-1-9z'),
  ink('clay', 'M-7 0q-1-10 6-15l-1-10l5 4l4-4l1 6l6 4l-7 3v12z'),
  wash('white', 'M6-12v9q-5-5-3-11l9-1z'),
  line('M6-18h.1M13-15h.1', 1.5),
);
const toadstool = group(
  tiny('wall', 'M-2 0l1-7h3l1 7z'),
  ink('red', 'M-7-6c1-10 14-10 15 0z'),
  brush('white', 1.7, 'M-3-8h.1M1-11h.1M4-8h.1'),
);
const owl = group(
  tiny('dark', oval(0, 0, 6.5, 9)),
  tiny('stone', 'M-4 7q-2-7-1-13l3 2h4l3-2q1 6-1 13z'),
  tiny('light', oval(-2, -1, 1.9) + oval(2, -1, 1.9)),
  line('M-2-1h.1M2-1h.1M0 2v1'),
);
const fern = group(
  brush('pine', 3, 'M0 0q-2-10-12-13M0 0q0-12 3-18M0 0q5-8 14-9'),
  fine('M0 0q-2-10-12-13M0 0q0-12 3-18M0 0q5-8 14-9'),
);

export const scene: Scene = {
  sun: [206, 44],
  pieces: [
    step(
      2,
      wash('far', 'M-1440 116' + row(72, () => 'l12-36l10 26l9-18l14 28') + 'v40H-1440z'),
      wash('hill', 'M-1440 126' + row(54, () => 'c0-26 24-26 28-8c6-22 32-16 32 8') + 'v40H-1440z'),
    ),
    step(1, tiny('land', rolling(132, 128, 134, 130)), tiny('grass', rolling(158, 172, 176, 156))),
    step(
      9,
      tiny(
        'water',
        'M206 133c-26 8 22 14 10 28s-44 22-34 48s0 70-20 120h80c20-60-10-104-18-124s26-28 20-46s-46-18-30-26z',
      ),
      brush('white', 1, 'M220 166h12M196 186h16M194 196h9'),
      at(244, 182, 0.7, rock),
      at(330, 222, 1.1, rock),
    ),
    step(
      6,
      at(98, 138, 1.5, pine),
      at(126, 134, 0.9, pine),
      wings(146, 1.7, pine, at(22, 3, 0.7, pine)),
    ),
    step(7, at(264, 140, 1.1, birch), at(240, 135, 0.75, birch), wings(158, 1.2, birch)),
    step(8, at(290, 146, 1.2, pine), at(356, 148, 1.7, pine)),
    step(3, at(36, 166, 1.08, oak('leaf')), wings(192, 1, oak('leaf'))),
    step(4, at(326, 164, -1, oak('bush'))),
    step(
      11,
      at(6, 170, 1.2, bush()),
      at(72, 164, 0.9, bush('leaf')),
      at(354, 172, 1, bush('leaf')),
    ),
    step(12, at(28, 192, 1.2, toadstool), at(44, 195, 0.8, toadstool)),
    step(13, at(36, 112, 1, owl)),
    step(
      14,
      at(12, 216, 1.2, fern),
      at(104, 194, 1, fern),
      at(276, 196, -1, fern),
      at(350, 200, -1, fern),
    ),
    step(
      16,
      tiny('red', arch(320, 145, 11, 16)),
      tiny('window', oval(326, 130, 3.5)),
      fine('M326 127v7M322 130h8M329 154h.1'),
    ),
    step(17, at(318, 192, -1.05, fox)),
    step(
      18,
      tufts(176),
      at(86, 180, 0.9, flowers('blue')),
      at(150, 194, 0.9, flowers('white')),
      at(32, 244, 1.1, flowers('blue')),
    ),
    step(
      19,
      line('M64 76v14', 0.7),
      wash('light', oval(64, 96, 11), 0.3),
      tiny('light', 'M60 93l4-4l4 4v8h-8z'),
      only(['dusk', 'night'], brush('light', 2, strew('h.1', 110, 240, 16))),
    ),
    step(20, at(152, 166, 1.2, antlers, deer), at(58, 186, 0.6, deer)),
  ],
};
