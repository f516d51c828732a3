import {
  arch,
  at,
  box,
  brush,
  fine,
  group,
  ink,
  line,
  rolling,
  row,
  shade,
  step,
  tiny,
  wash,
  wings,
  type Scene,
} from '../marks.ts';
import { fence, flag, flowers, pine, rock, tufts, walker } from '../motifs.ts';

const peak = group(
  ink('rock', 'M-80 0l34-46l10 4l36-58l18 28l8-3l22 39l8-2l28 38z'),
  tiny('white', 'M-21-66l21-34l18 28l8-3l10 18l-11-5l-5 10l-9-13l-8 9l-7-14l-9 9z'),
  shade('M0-100l18 28l8-3l22 39l8-2l28 38h-70l-10-30l6-18l-12-24z'),
  fine('M-36-42l-4 16M-18-44l-8 14l2 8M26-44l6 14'),
);
const hut = group(
  ink('stone', box(10, -46, 6, 18) + box(-23, -8, 46, 8)),
  ink('wood', 'M-23-8v-17l23-18l23 18v17z'),
  fine('M-23-13h46M-23-18h46M-23-23h46M-17-29h34'),
  ink('roof', 'M-31-21l31-27l31 27l-3 4l-28-23l-28 23z'),
  tiny('window', box(-17, -20, 8, 8) + box(9, -20, 8, 8) + arch(-3, -34, 6, 8)),
  tiny('red', arch(-4.5, -16, 9, 16) + box(-18, -12, 10, 2.5) + box(8, -12, 10, 2.5)),
);
const goat = group(
  line('M-6 0v-7M-3 0v-7M4 0v-7M6 0v-7M8-18q-2-8-9-5'),
  tiny('wall', 'M-9-14l3 1h10l3-6l6 4l-1 2h-3l-2 7h-13z'),
);

export const scene: Scene = {
  sun: [128, 36],
  pieces: [
    step(
      2,
      wash(
        'far',
        'M-1440 140' + row(18, () => 'l40-52l22 18l34-40l42 48l14-10l28 36') + 'v60H-1440z',
      ),
    ),
    step(4, at(180, 136, 0.8, peak), at(58, 130, -0.95, peak), wings(136, 0.9, peak)),
    step(3, at(286, 134, 1.12, peak)),
    step(20, at(286, 22, 1.2, flag())),
    step(
      1,
      tiny('hill', rolling(116, 128, 134, 122)),
      tiny('land', rolling(144, 156, 160, 142)),
      wash('grass', rolling(196, 186, 204, 190)),
    ),
    step(
      6,
      tiny('water', 'M128 170c10-14 60-14 92-10s44 14 16 22s-122 6-108-12z'),
      brush('white', 1, 'M150 170h24M186 176h30M196 166h14'),
      at(330, 196, 1.2, rock),
      at(348, 199, 0.7, rock),
    ),
    step(
      7,
      at(12, 238, 0.8, pine),
      ...[96, 110, 126, 228, 244, 262, 278].map((x, i) =>
        at(x, 140 + (i % 3) * 3, 0.5 + (i % 2) * 0.12, pine),
      ),
      wings(160, 1, pine, at(20, 4, 0.7, pine)),
    ),
    step(11, at(10, 146, 1.25, pine)),
    step(8, at(48, 152, 1.05, hut)),
    step(
      9,
      brush('white', 3, 'M62 100c-6-6 6-9 2-15s5-9 9-12'),
      fine('M64 100c-6-6 6-9 2-15s5-9 9-12'),
    ),
    step(12, at(344, 164, 1.5, pine), at(316, 160, 1.05, pine)),
    step(
      13,
      fine('M86 76q150 6 234-8'),
      line('M86 88v-15m-4 3h8M320 80v-15m-4 3h8'),
      line('M262 74v10', 0.9),
      ink('red', 'M254 84h16q3 7 0 14h-16q-3-7 0-14z'),
      tiny('window', box(255, 86, 6, 5) + box(263, 86, 6, 5)),
    ),
    step(14, at(8, 172, 1, fence(5))),
    step(16, at(330, 184, -1, goat)),
    step(17, line('M52 192v-22'), tiny('gold', 'M44 171h15l4 3l-4 3h-15zM59 179h-14l-4 3l4 3h14z')),
    step(18, at(24, 196, 1.3, walker(), fine('M3-9l4 9')), at(104, 180, 1.2, walker('blue'))),
    step(
      19,
      tufts(192),
      at(278, 190, 1, flowers('blue')),
      at(84, 198, 1, flowers('white')),
      at(336, 232, 1.2, flowers('blue')),
      at(24, 240, 1, rock),
      wings(220, 1.2, rock),
    ),
  ],
};
