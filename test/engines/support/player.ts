import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { openRound } from '../../e2e/support/app.ts';
import type { Driver } from './driver.ts';

const SCREENSHOTS = 'screenshots/engines';
/** The app drops a second click on one spot if it comes sooner than this. */
const DOUBLE_TAP_MS = 400;
const FIELDS = 'input, textarea';
const SIZES = { desktop: [1280, 800], phone: [360, 640] };

/** Retries a check, also when it throws, as a script does while the page is reloading. */
export const eventually = (check) => expect(check).toPass({ timeout: 60_000, intervals: [50] });

/** What a player does and sees, in any engine. The window is a phone's. */
export class Player {
  #lastClick = { x: 0, y: 0 };

  constructor(
    readonly driver: Driver,
    readonly siteUrl: string,
    readonly engineName: string,
  ) {}

  open(route, state = 'playing') {
    return this.follow(`${this.siteUrl}#/${route}`, state);
  }

  async follow(link, state) {
    await this.driver.goto(link);
    await this.reaches(state);
  }

  async puzzle(game) {
    return (await openRound(this.driver, game)).puzzle;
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

  /** Clicks a control once it is still, and nothing covers it. Its name may be a pattern. */
  async click(name, selector = 'button, a') {
    let point;
    await eventually(async () => {
      await this.#settle();
      point = await this.driver.evaluate(
        ({ query, exact, pattern }) => {
          for (const control of document.querySelectorAll(query)) {
            const label =
              control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).textContent;
            if (pattern ? !RegExp(pattern).test(label) : label !== exact) continue;
            control.scrollIntoView({ block: 'nearest' });
            const { left, top, width, height } = control.getBoundingClientRect();
            const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
            if (control.contains(document.elementFromPoint(x, y))) return { x, y };
          }
        },
        {
          query: selector,
          ...(name instanceof RegExp ? { pattern: name.source } : { exact: name }),
        },
      );
      expect(point, `"${name}" can be clicked`).toBeTruthy();
    });
    const isOnLastClick = Math.hypot(point.x - this.#lastClick.x, point.y - this.#lastClick.y) < 8;
    if (isOnLastClick) await sleep(DOUBLE_TAP_MS);
    await this.driver.drag([point]);
    this.#lastClick = point;
  }

  /** Types over what a field holds. */
  async fill(label, text) {
    await this.click(label, FIELDS);
    await this.driver.shortcut('a');
    await this.driver.type(text);
  }

  /** Pastes through the real clipboard, which is filled from a field that stands for another app. */
  async paste(label, text) {
    await this.driver.evaluate((value) => {
      const field = Object.assign(document.createElement('textarea'), { id: 'source', value });
      document.body.append(field);
      field.focus();
      field.select();
    }, text);
    await this.driver.shortcut('c');
    await this.driver.evaluate(() => document.querySelector('#source').remove());
    await this.click(label, FIELDS);
    await this.driver.shortcut('v');
  }

  /** The text that the open dialog offers to copy. */
  async sharedText() {
    let text;
    await eventually(async () => {
      text = await this.driver.evaluate(() => document.querySelector('dialog textarea').value);
      expect(text).toBeTruthy();
    });
    return text;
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
