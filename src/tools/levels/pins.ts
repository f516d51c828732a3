import { hashText } from '../../core/random.ts';
import type { WheelLevel } from '../../games/wheel/levels/level.ts';

const LEVELS_PER_PIN = 100;

function pinOf(levels: readonly WheelLevel[], first: number, last: number): string {
  const lines = levels.slice(first - 1, last).map(({ rack, words }) => [rack, ...words].join(' '));
  return `${first}-${last} ${hashText(lines.join('\n')).toString(16).padStart(8, '0')}`;
}

/** One line for each hundred levels: their numbers and a hash. */
export function pinsOf(levels: readonly WheelLevel[]): string {
  return Array.from({ length: Math.ceil(levels.length / LEVELS_PER_PIN) }, (_, index) => {
    const before = index * LEVELS_PER_PIN;
    return `${pinOf(levels, before + 1, Math.min(before + LEVELS_PER_PIN, levels.length))}\n`;
  }).join('');
}

/** Names each pinned range in which a level has changed or gone. */
export function changedRanges(pins: string, levels: readonly WheelLevel[]): string[] {
  return [...pins.matchAll(/^(\d+)-(\d+) \w+/gm)]
    .filter(([pin, first, last]) => pin !== pinOf(levels, Number(first), Number(last)))
    .map(([pin]) => pin.replace(/ .*/, ''));
}
