import { seededRandom } from '../../../core/random.ts';

const MOST_BOW = 1.1;

/** Bows each relative straight line of a path a little, as a pen without a ruler would. */
export function byHand(path: string): string {
  const random = seededRandom(path);

  function bow(dx: number, dy: number): string {
    const length = Math.hypot(dx, dy) || 1;
    const sway = ((random() * 2 - 1) * Math.min(MOST_BOW, length / 14)) / length;
    return `q${(dx / 2 - dy * sway).toFixed(2)} ${(dy / 2 + dx * sway).toFixed(2)} ${dx} ${dy}`;
  }

  return path.replace(/([lhv])([^a-zA-Z]+)/g, (_, command: string, rest: string) => {
    const numbers = (rest.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    const curves = numbers.map((number, index) => {
      if (command === 'h') return bow(number, 0);
      if (command === 'v') return bow(0, number);
      return index % 2 === 1 ? bow(numbers[index - 1] ?? 0, number) : '';
    });
    return curves.join('');
  });
}
