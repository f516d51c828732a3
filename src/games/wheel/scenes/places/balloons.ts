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
  shade,
  step,
  tiny,
  wash,
  wings,
  type Marks,
  type Scene,
} from '../marks.ts';
import { cottage, fence, flowers, grove, sheep, tree, tufts, walker } from '../motifs.ts';

const ENVELOPE = 'M-5-14c-6-10-21-18-21-34c0-32 52-32 52 0c0 16-15 24-21 34z';
const balloon = (cloth: Wash, stripe: Wash): Marks =>
  group(
    ink(cloth, ENVELOPE),
    tiny(stripe, 'M-3-14c-4-12-14-20-14-35c0-14 8-23 17-23s17 9 17 23c0 15-10 23-14 35z'),
    tiny(cloth, 'M-1-14c-7-24-8-50 1-58c9 8 8 34 1 58z'),
    shade('M5-14c12-20 20-40 6-56q15 6 15 22c0 16-15 24-21 34z'),
    fine('M-5-14l1 8M5-14l-1 8'),
    wash('light', oval(0, -11, 1.6, 2.6)),
    ink('wood', 'M-5-6h10l-1 7h-8z'),
  );
const church = group(
  ink('wall', box(-26, -32, 10, 32)),
  ink('slate', 'M-28-32l7-20l7 20z'),
  tiny('window', arch(-23, -28, 4, 7)),
  cottage('slate'),
);
const hay = group(ink('gold', 'M-9 0c0-20 18-20 18 0z'), fine('M-4-2l1-7M2-3v-8M6-2l-1-4'));

export const scene: Scene = {
  sun: [166, 50],
  pieces: [
    step(2, wash('far', rolling(112, 102, 116, 106, 114, 100))),
    step(
      1,
      tiny('hill', rolling(126, 134, 122, 130)),
      tiny('land', rolling(150, 140, 152, 142)),
      tiny('grass', rolling(176, 186, 172, 180)),
    ),
    step(
      6,
      tiny('sand', 'M-24 149q54 4 94-4l40 38q-70-10-150-4z'),
      fine('M14 153l14 22M28 152l19 24M42 150l24 28M56 149l29 30'),
      tiny('bush', 'M262 151q50-8 108-8l22 36q-60 3-106-5z'),
      fine('M268 157q46-8 92-7M274 163q46-6 86-5M280 169q40-2 80-2'),
    ),
    step(
      7,
      tiny(
        'water',
        'M214 124c-40 8 10 14-26 26s-60 22-50 50s-20 70-60 130h130c20-60-8-110-28-132s8-30 30-42s-24-22 12-33z',
      ),
      brush('white', 1, 'M160 178h12M176 164h12M152 192h14'),
      at(330, 142, 0.8, hay),
      at(346, 146, 0.9, hay),
    ),
    step(8, at(40, 146, 0.7, church)),
    step(
      9,
      at(66, 146, 0.55, cottage()),
      at(118, 152, 0.65, cottage()),
      at(6, 150, 0.55, cottage()),
      wings(152, 0.7, cottage()),
    ),
    step(
      12,
      at(244, 150, 0.6, grove),
      at(306, 136, 0.5, grove),
      at(96, 138, 0.45, tree()),
      wings(186, 0.9, grove),
    ),
    step(3, at(46, 104, 1.2, balloon('red', 'wall'))),
    step(4, at(316, 96, 1, balloon('blue', 'gold'))),
    step(11, at(112, 84, 0.55, balloon('gold', 'white'))),
    step(13, at(258, 62, 0.5, balloon('pink', 'red'))),
    step(
      14,
      at(218, 46, 0.28, balloon('blue', 'white')),
      at(156, 112, 0.36, balloon('pine', 'wall')),
      wings(84, 0.7, balloon('gold', 'red')),
    ),
    step(16, at(28, 194, 1, sheep), at(50, 190, -0.8, sheep), at(92, 196, 0.9, sheep)),
    step(17, at(304, 194, 1, fence(7))),
    step(
      18,
      at(250, 192, 1.2, walker(), line('M3-10l4-6', 0.8)),
      at(262, 193, 0.8, walker('gold')),
      at(340, 182, 0.9, tree()),
    ),
    step(19, tufts(190), at(20, 236, 1.2, flowers()), at(338, 232, 1.2, flowers('white'))),
    step(
      20,
      fine('M52 102q14 12 34 6'),
      tiny('gold', 'M56 105l1 7l5-4zM72 110l3 6l3-6z'),
      tiny('red', 'M64 108l2 7l4-5zM80 109l4 6l2-7z'),
      tiny('wall', oval(43, 94, 2) + oval(49, 94, 2)),
    ),
  ],
};
