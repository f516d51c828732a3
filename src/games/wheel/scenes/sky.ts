import {
  at,
  brush,
  fine,
  group,
  line,
  only,
  oval,
  step,
  strew,
  wash,
  wings,
  type Piece,
  type Scene,
} from './marks.ts';

const DOT = 'h.1';
const SPARKLE = 'q3 0 3-4q0 4 3 4q-3 0-3 4q0-4-3-4z';
const LEAF = 'q1-4 5-3q-1 4-5 3z';

const cloud = group(
  wash('white', 'M-24 0c-5-5 2-11 8-8c0-9 14-12 18-4c6-4 13 0 12 5c8-2 13 4 9 7z', 0.8),
  fine('M-16-8c0-9 14-12 18-4c6-4 13 0 12 5M-28 0h34M11 0h15'),
);
const bird = line('M-6-1q4-3 6 2q2-5 7-3', 0.9);

export function skyBehind({ sun: [x, y] }: Scene): Piece[] {
  return [
    step(
      5,
      only(
        ['night'],
        brush('star', 1.2, strew(DOT, 14, 100, 9)),
        wash('star', strew(SPARKLE, 16, 70, 55)),
      ),
      at(
        x,
        y,
        1,
        only(['day'], wash('light', oval(0, 0, 18), 0.22), wash('light', oval(0, 0, 12))),
        only(
          ['dawn', 'dusk'],
          wash('light', oval(0, 12, 27), 0.25),
          wash('light', oval(0, 12, 18)),
        ),
        only(
          ['night'],
          wash('star', oval(0, 0, 19), 0.12),
          wash('star', 'M1-12a12 12 0 1 0 10 17a10.5 10.5 0 0 1-10-17z'),
        ),
      ),
    ),
    step(
      10,
      at(x + 20, y + 15, 0.75, cloud),
      at(x < 180 ? 262 : 112, 26, -0.85, cloud),
      wings(44, 1.1, cloud),
    ),
  ];
}

export function skyInFront({ isDry }: Scene): Piece[] {
  const birds = group(at(158, 24, 0.9, bird), at(175, 16, 0.7, bird), at(186, 27, 0.55, bird));
  const shootingStar = group(
    brush('star', 0.8, 'M150 16q20 2 38 12'),
    wash('star', `M187 29${SPARKLE}`),
  );
  const weather = group(
    only(['spring'], wash('pink', strew(LEAF, 30, 300, 11))),
    only(['autumn'], wash('leaf', strew(LEAF, 30, 300, 11))),
    only(['winter'], brush('star', 2, strew(DOT, 16, 300, 4))),
  );
  return [
    step(
      15,
      only(['dawn', 'day', 'dusk'], birds),
      only(['night'], shootingStar),
      isDry ? [] : weather,
    ),
  ];
}
