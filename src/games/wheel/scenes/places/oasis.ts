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
  shade,
  step,
  strew,
  tiny,
  wash,
  wings,
  type Scene,
} from '../marks.ts';
import { bush, campfire, flowers, reeds, tent, walker } from '../motifs.ts';

const FROND = 'M0 0q14-17 34 2l-7-2l-1-3l-4 2l-2-4l-4 3l-2-3z';
const fronds = group(
  ink('pine', 'M0 0q22-4 25 22l-5-7l-1-4l-3 1l-2-6l-3 1z'),
  ink('pine', 'M0 0q3-20 23-20l-5 4l-1 4l-4 0l-2 5l-4 1z'),
  ink('pine', FROND),
);
const palm = group(
  ink('wood', 'M-4 0q-2-38 10-70h4q-9 34-6 70z'),
  fine('M-4-10l7 1M-3-20l6 1M-2-30l6 1M-1-40l6 1M1-50l5 1M3-59l5 1'),
  at(8, -70, 1, fronds),
  at(8, -70, -0.95, fronds),
  tiny('gold', oval(5, -67, 2.6) + oval(11, -66, 2.6)),
);
const camel = group(
  ink(
    'dune',
    'M-14-20c1-8 5-13 11-13s8 9 13 10q4 0 4-10q1-4 5-3l5 3l-1 2l-4 0q0 14-9 16l-1 15h-2l-2-14q-6 1-12-1l-3 7l0 8h-2l-2-9q2-5 0-11z',
  ),
  line('M4-14l-2 14M-8-14l2 14M-14-21q-3 3-3 9M18-33h.1'),
  tiny('red', 'M-9-31q6-5 12 1v10h-12z'),
  brush('gold', 1.2, 'M-8-22h10'),
);
const pyramid = group(
  tiny('sand', 'M-36 0l36-38l36 38z'),
  shade('M0-38l36 38h-26z'),
  fine('M-19-18h12M-27-9h18M-8-27h9'),
);
const jar = group(
  ink('clay', 'M-3 0q-8-9 1-13l-1-3h6l-1 3q9 4 1 13z'),
  brush('white', 1, 'M-5-7h10'),
);
const agave = tiny(
  'pine',
  'M-2 0q-8-3-11-10q7 1 10 6q-4-6-3-13q5 5 6 11q1-8 6-12q1 8-3 14q4-5 11-5q-4 7-12 9z',
);

export const scene: Scene = {
  sun: [226, 52],
  isDry: true,
  pieces: [
    step(8, at(128, 114, 1.2, pyramid), at(168, 114, 0.75, pyramid), wings(116, 1, pyramid)),
    step(
      2,
      tiny('dune', rolling(100, 116, 108, 118, 98)),
      shade('M180 108c30 0 50 10 90 10l-70 12q6-14-20-22z'),
    ),
    step(
      1,
      tiny('sand', rolling(136, 126, 138, 124)),
      wash('dune', rolling(206, 196, 210, 198), 0.6),
    ),
    step(
      6,
      wash('pine', 'M6 166c10-24 150-26 220-14s60 32-10 40s-216 4-210-26z', 0.45),
      tiny('water', 'M30 168c14-16 120-18 180-11s46 22-6 28s-184 4-174-17z'),
      brush('white', 1, 'M46 170h18M120 166h26M170 175h22M90 178h14'),
    ),
    step(
      9,
      ink('wall', box(339, 56, 11, 68)),
      ink('blue', 'M338 56q-2-8 6.5-15q8.5 7 6.5 15z'),
      ink('clay', box(336, 68, 17, 4)),
      tiny('window', arch(342, 59, 5, 8) + arch(342, 84, 5, 9)),
    ),
    step(
      7,
      ink('gold', 'M299 90c-8-16 10-20 15-30c5 10 23 14 15 30z'),
      fine('M314 60v-6M314 61q-10 16-7 29M314 61q10 16 7 29'),
    ),
    step(
      4,
      ink('wall', box(294, 90, 40, 38)),
      shade(box(326, 90, 8, 38)),
      tiny('blue', arch(307, 106, 14, 22)),
      tiny('window', arch(298, 97, 5, 8) + arch(325, 97, 5, 8)),
    ),
    step(
      11,
      ink('clay', 'M268 130v-22h5v3h5v-3h5v3h5v-3h6v22zM334 130v-24h5v3h5v-3h5v3h5v-3h18v24z'),
      tiny('window', arch(277, 116, 6, 9) + arch(346, 115, 6, 9)),
    ),
    step(3, at(38, 150, 1.4, palm)),
    step(12, at(16, 156, -0.9, palm), at(74, 148, 0.7, palm)),
    step(
      13,
      at(258, 140, -0.65, palm),
      at(398, 140, -0.9, palm),
      at(352, 136, 0.7, bush('pine')),
      wings(160, 1, palm),
    ),
    step(14, at(24, 180, 0.9, reeds), at(226, 186, 0.9, reeds), at(54, 156, 0.8, bush('pine'))),
    step(16, at(336, 152, 0.85, tent())),
    step(17, at(312, 196, 1, jar), at(324, 198, 0.75, jar), at(342, 180, 1.1, campfire)),
    step(
      18,
      fine(strew('q8-3 16 0t14-1', 196, 315, 22)),
      at(18, 216, 1.1, agave),
      at(344, 232, 1.1, agave),
      at(74, 199, 0.9, agave),
      only(['spring'], at(110, 197, 1, flowers('pink')), at(250, 196, 1, flowers('pink'))),
    ),
    step(
      19,
      at(196, 128, 0.5, camel),
      at(220, 127, 0.5, camel),
      at(238, 126, 0.7, walker('blue')),
      at(100, 132, 0.5, camel),
    ),
    step(20, at(298, 178, -1.15, camel)),
  ],
};
