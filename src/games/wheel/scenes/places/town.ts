import {
  arch,
  at,
  box,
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
  type Scene,
} from '../marks.ts';
import { bush, duck, flag, ripples, townHouse, tree, walker } from '../motifs.ts';

const tower = group(
  ink('sand', box(-12, -78, 24, 78)),
  shade(box(5, -78, 7, 78)),
  tiny('window', arch(-7, -74, 5, 10) + arch(2, -74, 5, 10) + arch(-2.5, -34, 5, 10)),
  fine('M-12-60h24M-12-40h24'),
  ink('slate', 'M-15-78q12-8 15-30q3 22 15 30z'),
);
const lamp = group(
  line('M0 0v-15'),
  wash('light', oval(0, -18, 7), 0.3),
  tiny('light', 'M-2-15l-1-5l3-3l3 3l-1 5z'),
);
const street = group(
  at(-23, 0, 1, townHouse('pink', 2, 'slate')),
  townHouse('wall', 3),
  at(23, 0, 1, townHouse('gold', 1)),
);

export const scene: Scene = {
  sun: [124, 48],
  pieces: [
    step(
      2,
      wash('far', rolling(96, 90, 100, 86, 94)),
      wash(
        'rock',
        'M96 130v-34l8-8l8 8v6h10v-12h14v10l8-7l8 7v4h12v-16h4q0-12 11-15l1-8l1 8q11 3 11 15h4v14h12v-10l8-8l8 8v6h14v-22l5-14l5 14v22h16v32z',
        0.55,
      ),
    ),
    step(1, tiny('water', rolling(130, 130)), wash('deep', rolling(192, 184, 194, 186), 0.45)),
    step(16, ripples(158), shade('M84 156h192q-96 22-192 0z')),
    step(
      4,
      ink('wood', 'M14 232v-22q3-2 6 0v22zM26 235v-20q3-2 6 0v20zM334 232v-22q3-2 6 0v22z'),
      fine('M9 233q14 6 28 2M329 232q8 3 16 0'),
      ink(
        'stone',
        'M80 122q100-30 200 0v34h-14c0-34-42-34-42 0h-12c0-48-64-48-64 0h-12c0-34-42-34-42 0h-14z',
      ),
      fine(
        'M80 128q100-30 200 0M180 114v6M166 116l2 6M194 116l-2 6M154 126l4 4M206 126l-4 4M115 124v6M245 124v6M138 138h8M214 138h8M137 146h7M216 146h7',
      ),
    ),
    step(
      3,
      ink('stone', 'M-1440 130H88v28H-1440zM1800 130H272v28H1800z'),
      fine(
        'M-1440 135H88M272 135H1800' +
          row(
            5,
            (i) => `M${4 + i * 17} ${142 + (i % 2) * 8}h9M${280 + i * 17} ${150 - (i % 2) * 8}h9`,
          ),
      ),
    ),
    step(6, at(46, 130, 1, tower)),
    step(
      20,
      ink('white', oval(46, 80, 7.5)),
      line('M46 75v5l4 2', 0.9),
      at(46, 23, 1, flag('gold')),
    ),
    step(
      7,
      at(19, 130, 1.15, townHouse('pink', 3)),
      at(-6, 130, 1.1, townHouse('wall', 2, 'slate')),
    ),
    step(8, at(72, 130, 1.05, townHouse('wall', 2))),
    step(9, at(316, 130, 1.2, townHouse('wall', 4, 'slate'))),
    step(11, at(290, 130, 1.1, townHouse('gold', 3))),
    step(
      12,
      at(343, 130, 1.2, townHouse('blue', 3)),
      ...[-560, -330, -255, -100, 470, 545, 720, 900].map((x) => at(x, 130, 1.1, street)),
    ),
    step(
      13,
      tiny('white', 'M303 115h26l3 7h-32z'),
      wash(
        'red',
        row(4, (i) => `M${304 + i * 6.5} 115h3l${i - 1} 7h-3.500z`),
      ),
      at(378, 130, 1, tree()),
      at(-40, 130, 1, tree()),
      at(8, 131, 0.7, bush('leaf')),
      at(352, 131, 0.7, bush('leaf')),
    ),
    step(
      14,
      at(96, 118, 1, lamp),
      at(146, 109, 1, lamp),
      at(214, 109, 1, lamp),
      at(264, 118, 1, lamp),
      at(33, 131, 1, lamp),
    ),
    step(
      17,
      at(174, 107, 0.9, walker()),
      at(184, 107, 0.8, walker('blue')),
      at(58, 133, 1, walker()),
    ),
    step(
      18,
      at(
        46,
        184,
        1.1,
        at(-10, -3, 1.1, walker('white')),
        ink('red', 'M-30-12q8 8 28 7t30-9q-3 14-18 14h-22q-14 0-18-12z'),
        line('M-8-16l-13 22', 0.9),
      ),
    ),
    step(
      19,
      at(326, 182, -1.2, duck),
      at(304, 186, -0.7, duck),
      at(290, 183, -0.7, duck),
      at(200, 184, 1, duck),
    ),
  ],
};
