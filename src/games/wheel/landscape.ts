import './landscape.css';
import { type Random, seededRandom } from '../../core/random.ts';
import { svg } from '../../ui/dom.ts';

const LEVELS_PER_SCENE = 5;
const WIDTH = 1600;

/** Draws the stretch of skyline that is `width` wide, about as tall as `height`, and ends level. */
type Stretch = (width: number, height: number) => string;

const SCENES: readonly { stretch: Stretch; width: number; height: number }[] = [
  // Hills, mountains, sea, forest, dunes and town.
  { width: 420, height: 46, stretch: (w, h) => `q${w / 4} ${-h} ${w / 2} 0t${w / 2} 0` },
  {
    width: 150,
    height: 64,
    stretch: (w, h) =>
      `l${w * 0.3} ${-h * 0.7} ${w * 0.08} ${h * 0.15} ${w * 0.14} ${-h * 0.45} ${w * 0.48} ${h}`,
  },
  { width: 64, height: 26, stretch: (w, h) => `q${w / 2} ${h} ${w} 0` },
  {
    width: 34,
    height: 48,
    stretch: (w, h) =>
      `l${w * 0.3} ${-h / 2}h${-w * 0.12}l${w * 0.32} ${-h / 2} ${w * 0.32} ${h / 2}h${-w * 0.12}l${w * 0.3} ${h / 2}`,
  },
  {
    width: 260,
    height: 40,
    stretch: (w, h) => `q${w * 0.4} 0 ${w * 0.65} ${-h}q${w * 0.1} ${h} ${w * 0.35} ${h}`,
  },
  {
    width: 52,
    height: 54,
    stretch: (w, h) =>
      `v${-h * 0.7}l${w * 0.4} ${-h * 0.3} ${w * 0.4} ${h * 0.3}v${h * 0.7}h${w * 0.2}`,
  },
];

function ridge(scene: number, base: number, random: Random): SVGElement {
  const { stretch, width, height } = SCENES[scene % SCENES.length] ?? {};
  let path = '';
  let x = -random() * 200;
  const start = `M${x} 400V${base}`;
  while (stretch && width && height && x < WIDTH) {
    const step = width * (0.7 + random() * 0.6);
    path += stretch(step, height * (0.55 + random() * 0.6));
    x += step;
  }
  return svg('path', { d: `${start}${path}V400z` });
}

/** The view behind the wheel: new country every few levels, and a sun that sinks across it. */
export function landscape(level: number): SVGElement {
  const scene = Math.floor(Math.max(0, level - 1) / LEVELS_PER_SCENE);
  const hour = Math.max(0, level - 1) % LEVELS_PER_SCENE;
  const random = seededRandom(`landscape ${scene}`);
  return svg(
    'svg',
    {
      class: 'landscape',
      viewBox: `0 0 ${WIDTH} 400`,
      preserveAspectRatio: 'xMidYMax slice',
      'aria-hidden': 'true',
      'data-scene': scene % 3,
    },
    svg('circle', { cx: 905 + hour * 5, cy: 22 + hour * 14, r: 34 }),
    ...[112, 215, 315].map((base) => ridge(scene, base, random)),
  );
}
