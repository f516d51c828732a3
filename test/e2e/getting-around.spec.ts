import {
  button,
  expect,
  expectState,
  giveUp,
  layoutFaults,
  test,
  lettersNotIn,
  openRound,
} from './support/app.ts';

/** Taps at each point in turn. The times are stated, so that a busy machine cannot stretch them. */
async function tapAt(page, gapMs, ...points) {
  const devTools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const [point, ready] of points) {
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await devTools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await ready?.();
    timestamp += gapMs / 1000;
  }
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const triedKeys = (page) => page.locator('[data-key]:not([data-state=unused])');

test('the second tap of a double tap is dropped, and no other', async ({ page, open }) => {
  await open('hangman');
  const key = await middleOf(page.locator('[data-key=b]'));
  const isPlaying = () => expectState(page, 'playing');
  for (const [gapMs, guesses] of [
    [80, 0],
    [260, 0],
    [600, 1],
  ]) {
    await giveUp(page);
    await button(page, 'Play again').click({ trial: true });
    await tapAt(page, gapMs, [key, isPlaying], [{ x: key.x + 3, y: key.y - 2 }]);
    await page.keyboard.type('q');
    await expect(triedKeys(page)).toHaveCount(guesses + 1);
  }
  const [z, x] = await Promise.all(
    ['z', 'x'].map((one) => middleOf(page.locator(`[data-key=${one}]`))),
  );
  await tapAt(page, 80, [{ ...z, x: z.x + 10 }], [{ ...x, x: x.x - 10 }]);
  await expect(triedKeys(page)).toHaveCount(4);
});

test('the arrow goes up a level, and the calendar keeps its month', async ({ page, open }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 20, 9));
  await open('', 'menu');
  await open('daily/archive', 'page');
  await button(page, 'Earlier month').click();
  await expect(page.getByText('December 2026')).toBeVisible();
  for (const day of [3, 4, 5]) await open(`daily/2026-12-0${day}`);
  await button(page, 'Back').click();
  await expect(page.getByText('December 2026')).toBeVisible();
  await button(page, 'Back').click();
  await expectState(page, 'menu');

  await page.goto('about:blank');
  await open('daily/2026-12-03');
  await button(page, 'Back').click();
  await expect(page.getByText('December 2026')).toBeVisible();
});

test('Back closes a dialog, and a dialog that was closed costs no extra Back', async ({
  page,
  open,
}) => {
  await open('about', 'about');
  await open('hangman');
  await button(page, 'Give up').click();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectState(page, 'playing');
  await button(page, 'Give up').click();
  await button(page, 'Keep playing').click();
  await page.goBack();
  await expectState(page, 'about');
});

test('a notice covers no counter or key', async ({ page, open }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  for (const game of ['hangman', 'daily']) {
    await open(game);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1440, 900],
    ]) {
      await page.setViewportSize({ width, height });
      await page
        .locator('.notice')
        .evaluate((notice) => Promise.all(notice.getAnimations().map(({ finished }) => finished)));
      const [notice, figures] = await Promise.all(
        ['.notice', 'ink-figures'].map((part) => page.locator(part).first().boundingBox()),
      );
      expect(notice.y + notice.height, `${game} at ${width}`).toBeLessThanOrEqual(figures.y);
      await expect.poll(() => layoutFaults(page, '.key, ink-tile')).toEqual([]);
    }
  }
});

test('the browser’s bar follows the system, and a forced dark mode leaves the gallows visible', async ({
  page,
  open,
}) => {
  await open('hangman');
  const bar = page.locator('meta[name=theme-color]').first();
  await expect(bar).toHaveAttribute('content', 'rgb(248, 243, 232)');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(bar).toHaveAttribute('content', 'rgb(16, 27, 29)');

  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await page.keyboard.type(lettersNotIn((await openRound(page, 'hangman')).puzzle.text)[0]);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  const png = await page.locator('ink-drawing [data-part=drawn].heavy').screenshot();
  const [darkest, brightest] = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const greens = data.filter((_, index) => index % 4 === 1).sort();
      return [greens.at(0), greens.at(-1)];
    },
    [...png],
  );
  expect(darkest).toBeLessThan(60);
  expect(brightest).toBeGreaterThan(200);
});
