import {
  arch,
  at,
  box,
  brush,
  fine,
  group,
  ink,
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
import { bush, cottage, ripples, rock, sailboat, townHouse, tree } from '../motifs.ts';

const lighthouse = group(
  ink('white', 'M-13 0l5-62h16l5 62z'),
  tiny('red', 'M-12-12l1-13l21.5-4l1.2 13zM-10-38l1-12l17.7-4l1 12z'),
  shade('M3-62h5l5 62h-8z'),
  tiny('dark', arch(-3, -10, 6, 10) + arch(-1.5, -37, 3, 5)),
);
const lantern = group(
  ink('light', box(-6, -77, 12, 13)),
  ink('roof', 'M-9-77q2-8 9-10q7 2 9 10z'),
  ink('dark', box(-11, -65, 22, 3)),
  fine('M-11-65v-5h22v5M-2-77v12M2-77v12M0-87v-4'),
);
const trawler = group(
  shade(oval(0, 1, 26, 2)),
  tiny('gold', box(-13, -29, 5, 8)),
  ink('white', box(-16, -22, 19, 14)),
  tiny('window', box(-13, -19, 5, 5) + box(-5, -19, 5, 5)),
  fine('M12-10v-24l14 20M12-34l-9 12M12-22l9-4'),
  ink('blue', 'M-25-10q30 3 52-5q-2 10-9 15h-38z'),
  brush('white', 1.4, 'M-21-6q24 2 43-3'),
);
const gull = group(
  fine('M-1 0v-4M2 0v-4'),
  tiny('gold', 'M6-13l5 1l-5 1z'),
  tiny('white', 'M-10-7l11-3c-1-7 8-6 6 0q-1 8-17 3z'),
  tiny('rock', 'M-10-7l11-3q1 5-11 3z'),
);

export const scene: Scene = {
  sun: [250, 42],
  pieces: [
    step(
      2,
      wash('far', rolling(100, 88, 104, 110, 86, 72)),
      wash('hill', rolling(116, 112, 122, 120, 100, 92)),
    ),
    step(1, tiny('water', rolling(118, 118)), wash('deep', rolling(186, 178, 190, 180, 188), 0.45)),
    step(11, ripples(126)),
    step(20, wash('light', 'M40 46l104-20q5 18 0 36zM40 46l-60-12v24z', 0.4)),
    step(
      3,
      ink('stone', 'M-40 146l14-22l30-10h82l12 9l4 12l12 11q-80 7-154 0z'),
      shade('M70 118l16-4l12 9l4 12l12 11l-36 3z'),
      ink('grass', 'M-26 124q20-16 62-15t54 8q-10 7-22 4q-14 7-30 2q-30 6-64 1z'),
      fine('M14 130l-3 12M44 130l4 8l-2 7M70 126l3 10M24 136l8 1'),
    ),
    step(4, at(40, 117, 1, lighthouse)),
    step(6, at(40, 117, 1, lantern)),
    step(7, at(76, 116, 0.8, cottage()), at(12, 119, 0.8, bush())),
    step(17, at(268, 118, 0.75, tree()), at(386, 122, 1, tree())),
    step(
      8,
      ink('stone', 'M250 120h160l8 14h-168z'),
      fine('M250 127h160' + row(11, (i) => `M${258 + i * 14} 120v7m7 0v7`)),
      at(344, 120, 1.1, townHouse('gold', 3, 'slate')),
    ),
    step(9, at(319, 120, 1.1, townHouse('wall', 4))),
    step(12, at(295, 120, 1.05, townHouse('pink', 2, 'slate'))),
    step(
      13,
      at(28, 238, 0.72, sailboat('blue')),
      at(212, 122, 0.4, sailboat('gold')),
      wings(160, 0.8, sailboat()),
    ),
    step(13, at(165, 164, 1.15, sailboat())),
    step(14, at(322, 162, -1, trawler)),
    step(
      16,
      at(
        34,
        184,
        1,
        ink('red', 'M-7 0l3-15h8l3 15z'),
        tiny('white', 'M-5.7-6l1-5h9.400l1 5z'),
        tiny('light', oval(0, -18, 2.6)),
        fine('M-12 1q12 4 24 0'),
      ),
    ),
    step(
      18,
      at(
        240,
        180,
        1,
        ink('rock', 'M-6 0q4-8 2-14q-11-1-13-11q9 0 16 6q6-7 16-7q-2 11-12 12q-1 7 4 14z'),
        brush('white', 1.5, 'M-13 0q13 4 27 0M-17-19v2M17-19v3'),
      ),
      at(104, 152, 0.8, rock),
      at(12, 156, 0.8, rock),
    ),
    step(
      19,
      ink('wood', 'M332 214v-26q5-2 10 0v26zM345 218v-23q4-2 8 0v23z'),
      fine('M332 194l10 2M332 197l10 2M326 215q16 7 33 3'),
      at(337, 187, -1.1, gull),
    ),
  ],
};
