import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Driver } from './driver.ts';

const SCREENSHOTS = 'screenshots/engines';
const SIZES = { desktop: [1280, 800], phone: [360, 640] };

/** Retries a check, also when it throws, as a script does while the page is reloading. */
export const eventually = (check) => expect(check).toPass({ timeout: 30_000, intervals: [50] });

/** What a player does and sees, in any engine. The window is a phone's. */
export class Player {
  constructor(
    readonly driver: Driver,
    readonly siteUrl: string,
    readonly engineName: string,
  ) {}

  async open(route, state = 'playing') {
    await this.driver.goto(`${this.siteUrl}#/${route}`);
    await this.reaches(state);
  }

  reaches(state) {
    return eventually(async () => {
      const read = () => document.querySelector('ink-app').dataset.state;
      expect(await this.driver.evaluate(read)).toBe(state);
    });
  }

  /** The text of each visible match. */
  texts(selector) {
    return this.driver.evaluate(
      (query) =>
        [...document.querySelectorAll(query)]
          .filter((element) => element.getClientRects().length > 0)
          .map((element) => element.textContent),
      selector,
    );
  }

  sees(selector, text) {
    return eventually(async () => expect((await this.texts(selector)).join('\n')).toMatch(text));
  }

  /** The board as text, with `_` for a hidden tile. */
  async board() {
    return (await this.texts('.game ink-tile')).map((text) => text.toLowerCase() || '_').join('');
  }

  /** Clicks a button or link once it is still, and nothing covers it. */
  async click(label) {
    let point;
    await eventually(async () => {
      await this.#settle();
      point = await this.driver.evaluate((name) => {
        for (const control of document.querySelectorAll('button, a')) {
          if ((control.getAttribute('aria-label') ?? control.textContent) !== name) continue;
          control.scrollIntoView({ block: 'nearest' });
          const { left, top, width, height } = control.getBoundingClientRect();
          const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
          if (control.contains(document.elementFromPoint(x, y))) return { x, y };
        }
      }, label);
      expect(point, `"${label}" can be clicked`).toBeTruthy();
    });
    await this.driver.drag([point]);
  }

  /** Spells a word on the wheel in one stroke. */
  async dragWord(word) {
    await this.#settle();
    const points = await this.driver.evaluate((letters) => {
      const unused = [...document.querySelectorAll('[data-letter]')];
      return [...letters].map((letter) => {
        const place = unused.findIndex((button) => button.dataset.letter === letter);
        const { left, top, width, height } = unused.splice(place, 1)[0].getBoundingClientRect();
        return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
      });
    }, word);
    await this.driver.drag(points);
  }

  /** Waits until `action` has led to a newly loaded page. */
  async loadsAfter(action) {
    await this.driver.evaluate(() => (window.isOldPage = true));
    await action();
    await eventually(async () => {
      const isNew = () => !window.isOldPage && document.readyState === 'complete';
      expect(await this.driver.evaluate(isNew)).toBe(true);
    });
  }

  /** The page reloads itself, since Firefox's driver would go round the service worker. */
  reload() {
    return this.loadsAfter(() =>
      this.driver.evaluate(() => void setTimeout(() => location.reload())),
    );
  }

  untilOfflineReady() {
    return eventually(async () => {
      const read = () => navigator.serviceWorker.controller?.state;
      expect(await this.driver.evaluate(read)).toBe('activated');
    });
  }

  async resize(size) {
    await this.driver.resize(...SIZES[size]);
    await eventually(async () => {
      expect(await this.driver.evaluate(() => [innerWidth, innerHeight])).toEqual(SIZES[size]);
    });
  }

  /** Saves the screen at each size, ending on the phone's. None may scroll sideways. */
  async photograph(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    for (const size of Object.keys(SIZES)) {
      await this.resize(size);
      await this.#settle();
      const path = `${SCREENSHOTS}/${name}-${size}-${this.engineName}.png`;
      writeFileSync(path, await this.driver.screenshot());
      const overflow = () => document.documentElement.scrollWidth - innerWidth;
      expect(await this.driver.evaluate(overflow), path).toBeLessThanOrEqual(0);
    }
  }

  /** Waits for fonts, a paint, and every animation that has an end. */
  #settle() {
    return this.driver.evaluate(async () => {
      await document.fonts.ready;
      const isMoving = ({ playState, effect }) =>
        playState === 'running' && effect.getComputedTiming().endTime !== Infinity;
      do await new Promise(requestAnimationFrame);
      while (document.getAnimations().some(isMoving));
    });
  }
}
