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

/** With no route, it visits the one-button page. */
function visit(route) {
  const isFloor = route === undefined;
  return withPhone(
    async ({ site, newTab }) => {
      const first = await newTab({ slowCpu: true, slowNetwork: true });
      const cold = await first.open(route ?? '');
      if (!isFloor) await untilOfflineReady(first.page);
      await first.page.waitForTimeout(1000);
      const shifts = await first.page.evaluate(() => window.shifts);
      const keys = [...TAPS].map((key) => (isFloor ? 'button' : `[data-key=${key}]`));
      const tap = route === '' ? 0 : await slowestTap(first.page, keys);
      await first.page.close();

      // DevTools does not throttle a service worker, so the server holds back its answers instead.
      site.delay = () => ROUND_TRIP_MS;
      const repeat = await (await newTab({ slowCpu: true })).open(route ?? '');
      return { cold, repeat, tap, shifts };
    },
    { folder: isFloor ? 'test/bench/floor' : 'dist' },
  );
}

export async function run() {
  // The three take turns, so that a busy spell on the machine slows them all.
  const result = await medians(async () => {
    const figures = {};
    for (const [name, route] of [['floor'], ['Hangman', 'hangman'], ['menu', '']]) {
      for (const [key, value] of Object.entries(await visit(route)))
        figures[`${name} ${key}`] = value;
    }
    return figures;
  });
  for (const [label, name, key, most] of [
    ['Cold start', 'Hangman', 'cold', 2],
    ['Cold start', 'menu', 'cold', 2],
    ['Repeat visit', 'Hangman', 'repeat', 1.6],
    ['Repeat visit', 'menu', 'repeat', 1.6],
    ['Slowest tap to paint', 'Hangman', 'tap', 2],
  ]) {
    const [ours, floor] = [result[`${name} ${key}`], result[`floor ${key}`]];
    const figure = `${ours.toFixed(0)} ms, ${(ours / floor).toFixed(2)}× a floor of ${floor.toFixed(0)} ms`;
    report(`${label}, ${name}`, figure, `≤ ${most}×`, ours / floor <= most);
  }
  const shifts = result['Hangman shifts'] + result['menu shifts'];
  report('Layout shift', shifts.toFixed(4), '0', shifts === 0);
}
