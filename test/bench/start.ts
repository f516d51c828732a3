import { untilOfflineReady } from '../e2e/support/app.ts';
import { medians, report, ROUND_TRIP_MS, withPhone } from './support.ts';

/** Hits and misses, but too few of either to end a round. */
const TAPS = 'eiqzxjv';

async function slowestTap(page, targets) {
  await page.evaluate(() => {
    // Event Timing reports nothing under 16 ms.
    window.slowest = 16;
    new PerformanceObserver((list) => {
      for (const { duration, interactionId } of list.getEntries()) {
        if (interactionId) window.slowest = Math.max(window.slowest, duration);
      }
    }).observe({ type: 'event', durationThreshold: 16 });
  });
  const boxes = await Promise.all(targets.map((target) => page.locator(target).boundingBox()));
  for (const { x, y } of boxes) {
    await page.touchscreen.tap(x + 8, y + 8);
    await page.waitForTimeout(500);
  }
  return page.evaluate(() => window.slowest);
}

function visit(isFloor) {
  return withPhone(
    async ({ site, newTab }) => {
      const first = await newTab({ slowCpu: true, slowNetwork: true });
      const cold = await first.open('hangman');
      if (!isFloor) await untilOfflineReady(first.page);
      await first.page.waitForTimeout(1000);
      const { shifts, bytes } = await first.page.evaluate(() => ({
        shifts: window.shifts,
        bytes: [
          ...performance.getEntriesByType('navigation'),
          ...performance.getEntriesByType('resource'),
        ]
          .filter(({ responseEnd }) => responseEnd <= window.readyAt)
          .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
      }));
      const keys = [...TAPS].map((key) => (isFloor ? 'button' : `[data-key=${key}]`));
      const tap = await slowestTap(first.page, keys);
      await first.page.close();

      // DevTools does not throttle a service worker, so the server holds back its answers instead.
      site.delay = () => ROUND_TRIP_MS;
      const repeat = await (await newTab({ slowCpu: true })).open('hangman');
      return { cold, repeat, tap, bytes, shifts };
    },
    { folder: isFloor ? 'test/bench/floor' : 'dist' },
  );
}

export async function run() {
  // The two take turns, so that a busy spell on the machine slows both.
  const result = await medians(async () => {
    const { cold, repeat, tap } = await visit(true);
    return {
      ...(await visit(false)),
      'floor cold': cold,
      'floor repeat': repeat,
      'floor tap': tap,
    };
  });
  for (const [name, key, most] of [
    ['Cold start to playable', 'cold', 1.6],
    ['Repeat visit', 'repeat', 1.4],
    ['Slowest tap to paint', 'tap', 1.5],
  ]) {
    const [ours, floor] = [result[key], result[`floor ${key}`]];
    const figure = `${ours.toFixed(0)} ms, ${(ours / floor).toFixed(2)}× a floor of ${floor.toFixed(0)} ms`;
    report(name, figure, `≤ ${most}×`, ours / floor <= most);
  }
  report(
    'Bytes to playable',
    `${(result.bytes / 1000).toFixed(1)} kB`,
    '≤ 50 kB',
    result.bytes <= 50_000,
  );
  report('Layout shift', result.shifts.toFixed(4), '0', result.shifts === 0);
}
