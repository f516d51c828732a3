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
  type Scene,
} from '../marks.ts';
import { campfire, fence, flowers, pine, rock, tent, tufts, walker } from '../motifs.ts';

const dish = group(
  ink('stone', 'M-12 0l8-26h8l8 26z'),
  fine('M-9-8l15-8h-12l15 8z'),
  ink('white', 'M-22-30c18 14 46-6 34-32z'),
  ink('far', 'M-22-30c-5-8 26-38 34-32s-26 39-34 32z'),
  fine('M-17-34l0-24l24 0M-5-46l-12-12'),
  tiny('red', oval(-17, -58, 2)),
);
const SPARK = 'q2.5 0 2.5-3q0 3 2.5 3q-2.5 0-2.5 3q0-3-2.5-3z';
const plough = group(
  fine('M2 0l14-5l11 4l12 5l3 12l18 2l4-14l-25 0'),
  tiny(
    'light',
    ['0 0', '14-5', '25-1', '37 4', '40 16', '58 18', '62 4']
      .map((star) => `M${star}${SPARK}`)
      .join(''),
  ),
);
const planet = group(
  tiny('pink', oval(0, 0, 7)),
  brush('gold', 2, 'M-7 0c-16 9 6 7 17-2q6-6-4-3'),
  fine('M-5-3q4 0 8-3'),
);
const spyglass = group(
  line('M0-13l-6 13M0-13l6 13M0-13v13', 0.8),
  ink('gold', 'M-8-11l-1-3l19-11l3 5z'),
);

export const scene: Scene = {
  sun: [226, 58],
  pieces: [
    step(
      2,
      wash(
        'far',
        'M-1440 130' + row(18, () => 'l30-26l20 12l36-24l40 30l20-10l34 18') + 'v60H-1440z',
      ),
      wash(
        'white',
        'M-1440 136' + row(36, () => 'c4-12 22-12 28-4c8-12 30-10 34 2q16-8 28 2') + 'v50H-1440z',
        0.75,
      ),
    ),
    step(
      1,
      tiny('hill', rolling(122, 122, 160, 158, 134, 126)),
      tiny('grass', rolling(176, 184, 176, 170)),
    ),
    step(
      4,
      ink('white', 'M16 88c0-44 64-44 64 0z'),
      shade('M62 59q18 9 18 29h-14q3-16-4-29z'),
      fine('M44 55q-18 10-17 33M46 55q-6 14-5 33'),
      ink('dark', 'M50 55l8 2q13 11 13 31h-12q1-21-9-33z'),
    ),
    step(
      6,
      at(
        62,
        72,
        1,
        ink('gold', 'M-4-4l26-27l8 8l-27 26q-6 0-7-7z'),
        ink('blue', 'M19-31l8-8l11 11l-8 8z'),
        fine('M8-16l7 7M10-18l7 7'),
      ),
    ),
    step(
      3,
      ink('wall', 'M18 90h60v36q-30 5-60 0z'),
      shade('M66 90h12v36l-12 2z'),
      ink('red', box(14, 86, 68, 6)),
      tiny('blue', arch(42, 108, 12, 20)),
      tiny('window', arch(25, 100, 7, 12) + arch(63, 100, 7, 12)),
    ),
    step(
      7,
      ink('wall', 'M78 108h26v24l-26-5z'),
      ink('slate', 'M78 108c0-20 28-20 28 0z'),
      tiny('window', arch(86, 113, 6, 9)),
    ),
    step(
      8,
      tiny('stone', 'M42 128h12q2 20 22 30t20 24h-22q0-12-16-20t-16-34z'),
      fine('M43 134h12M45 141h13M49 149h15M56 158l14-3M66 166l17-4M72 173l20-2'),
    ),
    step(9, at(320, 132, 1.1, dish)),
    step(
      11,
      at(6, 134, 0.9, pine),
      at(128, 160, 0.7, pine),
      at(144, 164, 0.5, pine),
      at(352, 140, 0.8, pine),
      at(262, 146, 0.6, pine),
      wings(172, 1.1, pine, at(20, 3, 0.7, pine)),
    ),
    step(12, at(276, 24, 1, plough)),
    step(13, at(26, 34, 1.2, planet)),
    step(14, at(326, 182, 1.05, tent())),
    step(16, at(290, 192, 1.1, campfire), at(340, 198, 0.7, rock)),
    step(17, at(36, 190, 1.1, spyglass), at(20, 192, 1.2, walker())),
    step(
      18,
      at(196, 184, 1.3, walker('blue'), line('M3-10l6-6', 0.8)),
      at(184, 185, 0.9, walker()),
      at(16, 154, 0.8, fence(3)),
    ),
    step(
      19,
      tufts(186),
      at(120, 196, 1, flowers('white')),
      at(24, 236, 1.1, rock),
      at(338, 234, 1, flowers('gold')),
    ),
    step(
      20,
      brush('star', 1.2, 'M104 72q16-10 36-14M106 75q18-8 42-10M106 78q14-4 28-4'),
      tiny('light', oval(102, 77, 4)),
      tiny('light', `M264 74${SPARK}M346 62${SPARK}M66 26${SPARK}`),
    ),
  ],
};
